package dev.agentstore.runtime.error;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The server answered with an error. */
public final class AppServerException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable JsonNode details;

    /** An error without details. */
    public AppServerException(String code, String message, boolean retryable) {
        this(code, message, retryable, null);
    }

    /** An error as the server sent it. */
    public AppServerException(String code, String message, boolean retryable, @Nullable JsonNode details) {
        super(code, retryable, message, null);
        this.details = details;
    }

    /** What else the server said; usually an empty object. */
    public JsonNode details() {
        return Objects.requireNonNullElseGet(details, JsonNodeFactory.instance::objectNode);
    }
}
