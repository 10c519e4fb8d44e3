package dev.agentstore.client.launch;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.ProtocolException;
import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Picks the readiness line out of a server's log. */
final class ReadinessLine {
    private static final String MARKER = "agent_store";
    /** Matched as text, so that what a child prints never causes a name lookup. */
    private static final Pattern LOOPBACK = Pattern.compile("localhost|::1|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}");

    private ReadinessLine() {}

    /**
     * Returns null for any other line.
     *
     * @throws IllegalArgumentException if this is the readiness line and cannot be used
     */
    static @Nullable Readiness parse(String line) {
        if (!line.contains(MARKER)) {
            return null;
        }
        JsonNode json;
        try {
            json = Codecs.JSON.fromJson(line);
        } catch (ProtocolException notJson) {
            return null;
        }
        if (!json.path(MARKER).isString() || !text(json, MARKER).equals("listening")) {
            return null;
        }
        String host = text(json, "host");
        if (!LOOPBACK.matcher(host).matches()) {
            throw new IllegalArgumentException("it listens on " + host + ", which is not a loopback address");
        }
        int port = json.path("port").intValue(0);
        if (port < 1 || port > 65_535) {
            throw new IllegalArgumentException("\"port\" is not a port number");
        }
        return new Readiness(
                host,
                port,
                URI.create(text(json, "url")),
                text(json, "protocol_version"),
                text(json, "version"),
                text(json, "auth"));
    }

    private static String text(JsonNode json, String name) {
        if (!json.path(name).isString()) {
            throw new IllegalArgumentException("\"" + name + "\" is missing or not a string");
        }
        return json.path(name).stringValue();
    }
}
