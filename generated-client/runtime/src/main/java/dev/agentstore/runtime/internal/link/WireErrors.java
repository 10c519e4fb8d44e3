package dev.agentstore.runtime.internal.link;

import dev.agentstore.runtime.error.AppServerException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the protocol's error object, which is the same on both transports. */
public final class WireErrors {
    private WireErrors() {}

    /** The error that {@code json} states; null if it is not an error object. Plain JSON-RPC's integer codes pass too. */
    public static @Nullable AppServerException read(JsonNode json) {
        JsonNode code = json.path("code");
        JsonNode message = json.path("message");
        if (!(code.isString() || code.isIntegralNumber()) || !message.isString()) {
            return null;
        }
        JsonNode requestId = json.path("request_id");
        return new AppServerException(
                code.asString(),
                message.stringValue(),
                json.path("retryable").booleanValue(false),
                json.get("details"),
                requestId.isString() || requestId.isNumber() ? requestId.asString() : null);
    }
}
