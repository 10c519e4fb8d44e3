package dev.agentstore.runtime.error;

import java.time.Duration;

/** No answer came in time. */
public final class RequestTimeoutException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    private final String method;
    private final Duration timeout;

    /** A timeout whose code is {@code request_timeout}. */
    public RequestTimeoutException(String method, Duration timeout, boolean retryable) {
        this(method, timeout, retryable, false, method + " got no answer within " + timeout.toMillis() + " ms");
    }

    private RequestTimeoutException(
            String method, Duration timeout, boolean retryable, boolean outcomeUnknown, String message) {
        super("request_timeout", retryable, outcomeUnknown, message, null);
        this.method = method;
        this.timeout = timeout;
    }

    /** The same timeout, of a write that the server may have carried out. */
    public RequestTimeoutException withUnknownOutcome() {
        return new RequestTimeoutException(method, timeout, retryable(), true, messageWithUnknownOutcome());
    }

    /** The method that was called. */
    public String method() {
        return method;
    }

    /** How long the call waited. */
    public Duration timeout() {
        return timeout;
    }
}
