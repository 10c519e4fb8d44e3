package dev.agentstore.testkit.fake.internal.contract;

import dev.agentstore.testkit.fake.internal.support.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A protocol error on its way to the client. A null retry flag or HTTP status stands for the code's usual one. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;
    private final @Nullable Boolean retryable;
    private final @Nullable Integer httpStatus;
    private final String details;

    public Refusal(String code, String message) {
        this(code, message, null, null, "{}");
    }

    private Refusal(
            String code,
            @Nullable String message,
            @Nullable Boolean retryable,
            @Nullable Integer httpStatus,
            String details) {
        super(message, null, false, false);
        this.code = code;
        this.retryable = retryable;
        this.httpStatus = httpStatus;
        this.details = details;
    }

    public static Refusal invalid(String message) {
        return new Refusal("invalid_request", message);
    }

    public static Refusal notFound(String what) {
        return new Refusal("not_found", "Not found: " + what + " not found");
    }

    public static Refusal conflict(String message) {
        return new Refusal("conflict", "Conflict: " + message);
    }

    public Refusal withRetryable(boolean retryable) {
        return new Refusal(code, getMessage(), retryable, httpStatus, details);
    }

    public Refusal withHttpStatus(int httpStatus) {
        return new Refusal(code, getMessage(), retryable, httpStatus, details);
    }

    public Refusal withDetails(String details) {
        return new Refusal(code, getMessage(), retryable, httpStatus, details);
    }

    public int httpStatus(Contract contract) {
        return httpStatus != null ? httpStatus : contract.usualHttpStatus(code);
    }

    public ObjectNode toWire(Contract contract, JsonNode requestId) {
        return Json.object(
                "code",
                code,
                "details",
                Json.parse(details),
                "message",
                getMessage(),
                "request_id",
                requestId,
                "retryable",
                retryable != null ? retryable : contract.usuallyRetryable(code));
    }
}
