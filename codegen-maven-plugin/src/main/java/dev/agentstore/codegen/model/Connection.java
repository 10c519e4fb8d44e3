package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.Location;
import java.util.List;
import java.util.Map;

/**
 * How a connection is opened and kept.
 *
 * @param settings the members of {@code x-connection} that are strings
 */
public record Connection(Map<String, String> settings, List<String> deadConnectionCodes, Location location) {
    /** The keys of {@link #settings()}. */
    public static final List<String> SETTINGS = List.of(
            "basePath",
            "webSocketPath",
            "connectionHeader",
            "csrfHeader",
            "csrfCookie",
            "open",
            "openPath",
            "confirm",
            "confirmPath",
            "probe",
            "revisionMember",
            "connectionIdMember",
            "revisionRefusedCode",
            "ambiguousDeadConnectionCode");
}
