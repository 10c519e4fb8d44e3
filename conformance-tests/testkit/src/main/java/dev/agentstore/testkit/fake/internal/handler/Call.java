package dev.agentstore.testkit.fake.internal.handler;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A valid request on its way through a built-in handler. */
public final class Call {
    private final String method;
    private final JsonNode params;
    private final Connection connection;
    private Duration duration = Duration.ZERO;

    public Call(String method, JsonNode params, Connection connection) {
        this.method = method;
        this.params = params;
        this.connection = connection;
    }

    public String method() {
        return method;
    }

    public JsonNode params() {
        return params;
    }

    public Connection connection() {
        return connection;
    }

    public String text(String param) {
        return Json.text(params, param);
    }

    public @Nullable String optionalText(String param) {
        return Json.optionalText(params, param);
    }

    public long number(String param, long ifAbsent) {
        return params.path(param).asLong(ifAbsent);
    }

    /** A page size, clamped as the real server clamps it. */
    public int pageSize(String param, int ifAbsent) {
        return (int) Math.max(1, Math.min(200, number(param, ifAbsent)));
    }

    /** Delays the reply, without holding up other connections. */
    public void takes(Duration duration) {
        this.duration = duration;
    }

    public Duration duration() {
        return duration;
    }
}
