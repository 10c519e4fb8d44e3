package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A protocol error for the fake to send. Throw it from {@link MethodScript#answer} or pass it to
 * {@link MethodScript#fail(FakeError)}. Unless stated here, the retry flag and the HTTP status are the usual ones that
 * the schema gives for the code.
 */
public final class FakeError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The protocol's error code. */
    private final String code;

    /** The retry flag, if not the usual one. */
    private final @Nullable Boolean retryable;

    /** The HTTP status, if not the usual one. */
    private final @Nullable Integer httpStatus;

    /** The {@code details} object, as JSON text. */
    private final String details;

    /**
     * Describes an error. The code need not be one that the schema knows.
     *
     * @param code the error code, such as {@code not_found}
     * @param message the text for people
     */
    public FakeError(String code, String message) {
        this(code, message, null, null, "{}");
    }

    private FakeError(
            String code,
            @Nullable String message,
            @Nullable Boolean retryable,
            @Nullable Integer httpStatus,
            String details) {
        super(message, null, false, false);
        this.code = Objects.requireNonNull(code, "code");
        this.retryable = retryable;
        this.httpStatus = httpStatus;
        this.details = details;
    }

    /**
     * Sets the retry flag.
     *
     * @param retryable whether the error invites a retry
     * @return a changed copy
     */
    public FakeError withRetryable(boolean retryable) {
        return new FakeError(code, getMessage(), retryable, httpStatus, details);
    }

    /**
     * Sets the status that the error has over HTTP.
     *
     * @param httpStatus a status from 400 to 599
     * @return a changed copy
     */
    public FakeError withHttpStatus(int httpStatus) {
        if (httpStatus < 400 || httpStatus > 599) {
            throw new IllegalArgumentException("An error's HTTP status is 400 to 599, not " + httpStatus);
        }
        return new FakeError(code, getMessage(), retryable, httpStatus, details);
    }

    /**
     * Sets the error's {@code details}.
     *
     * @param json a JSON object
     * @return a changed copy
     */
    public FakeError withDetails(String json) {
        if (!Json.parse(json).isObject()) {
            throw new IllegalArgumentException("An error's details are a JSON object, not " + json);
        }
        return new FakeError(code, getMessage(), retryable, httpStatus, json);
    }

    Refusal refusal() {
        return new Refusal(code, getMessage(), retryable, httpStatus, details);
    }
}
