package dev.agentstore.runtime.error;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The server answered with an error. */
public final class AppServerException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable JsonNode details;
    private final @Nullable String requestId;

    /** An error without details. */
    public AppServerException(String code, String message, boolean retryable) {
        this(code, message, retryable, null);
    }

    /** An error that names no request. */
    public AppServerException(String code, String message, boolean retryable, @Nullable JsonNode details) {
        this(code, message, retryable, details, null);
    }

    /** An error as the server sent it. */
    public AppServerException(
            String code, String message, boolean retryable, @Nullable JsonNode details, @Nullable String requestId) {
        super(code, retryable, message, null);
        this.details = details;
        this.requestId = requestId;
    }

    private AppServerException(AppServerException original) {
        super(original.code(), original.retryable(), true, String.valueOf(original.getMessage()), null);
        this.details = original.details;
        this.requestId = original.requestId;
    }

    /** The same error, of a write that may have taken effect before the server failed. The message stays the server's. */
    public AppServerException withUnknownOutcome() {
        return new AppServerException(this);
    }

    /** The id of the request, as the server repeated it; null over HTTP. */
    public @Nullable String requestId() {
        return requestId;
    }

    /** What else the server said; usually an empty object. */
    public JsonNode details() {
        return Objects.requireNonNullElseGet(details, JsonNodeFactory.instance::objectNode);
    }
}
