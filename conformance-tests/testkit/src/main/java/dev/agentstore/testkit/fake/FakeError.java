package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.Objects;

/**
 * A protocol error for the fake to send. Throw it from {@link MethodScript#answer} or pass it to
 * {@link MethodScript#fail(FakeError)}. Unless stated here, the retry flag and the HTTP status are the usual ones that
 * the schema gives for the code.
 */
public final class FakeError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What the fake sends. */
    private final Refusal refusal;

    /**
     * Describes an error. The code need not be one that the schema knows.
     *
     * @param code the error code, such as {@code not_found}
     * @param message the text for people
     */
    public FakeError(String code, String message) {
        this(new Refusal(Objects.requireNonNull(code, "code"), message));
    }

    private FakeError(Refusal refusal) {
        super(refusal.getMessage(), null, false, false);
        this.refusal = refusal;
    }

    /**
     * Sets the retry flag.
     *
     * @param retryable whether the error invites a retry
     * @return a changed copy
     */
    public FakeError withRetryable(boolean retryable) {
        return new FakeError(refusal.withRetryable(retryable));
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
        return new FakeError(refusal.withHttpStatus(httpStatus));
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
        return new FakeError(refusal.withDetails(json));
    }

    Refusal refusal() {
        return refusal;
    }
}
