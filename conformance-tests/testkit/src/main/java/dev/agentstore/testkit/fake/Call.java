package dev.agentstore.testkit.fake;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A valid request on its way through a built-in handler. */
final class Call {
    private final String method;
    private final JsonNode params;
    private final Connection connection;
    private Duration duration = Duration.ZERO;

    Call(String method, JsonNode params, Connection connection) {
        this.method = method;
        this.params = params;
        this.connection = connection;
    }

    String method() {
        return method;
    }

    JsonNode params() {
        return params;
    }

    Connection connection() {
        return connection;
    }

    String text(String param) {
        return Json.text(params, param);
    }

    @Nullable
    String optionalText(String param) {
        return Json.optionalText(params, param);
    }

    long number(String param, long ifAbsent) {
        return params.path(param).asLong(ifAbsent);
    }

    /** A page size, clamped as the real server clamps it. */
    int pageSize(String param, int ifAbsent) {
        return (int) Math.max(1, Math.min(200, number(param, ifAbsent)));
    }

    /** Delays the reply, without holding up other connections. */
    void takes(Duration duration) {
        this.duration = duration;
    }

    Duration duration() {
        return duration;
    }
}
