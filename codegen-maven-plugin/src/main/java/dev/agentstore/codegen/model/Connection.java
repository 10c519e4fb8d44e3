package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.Location;
import java.util.List;
import java.util.Map;

/** How a connection is opened and kept: the members of {@code x-connection}. */
public record Connection(Map<String, String> settings, List<String> deadConnectionCodes, Location location) {}
