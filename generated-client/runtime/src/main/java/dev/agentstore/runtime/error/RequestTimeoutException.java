package dev.agentstore.runtime.error;

import java.time.Duration;

/** No answer came in time. */
public final class RequestTimeoutException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    private final String method;
    private final Duration timeout;

    /** A timeout whose code is {@code request_timeout}. */
    public RequestTimeoutException(String method, Duration timeout, boolean retryable) {
        super("request_timeout", retryable, method + " got no answer within " + timeout.toMillis() + " ms", null);
        this.method = method;
        this.timeout = timeout;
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
