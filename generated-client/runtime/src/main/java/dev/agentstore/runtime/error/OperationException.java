package dev.agentstore.runtime.error;

import org.jspecify.annotations.Nullable;

/** Something larger than one call failed, such as a launch, an install or a turn. */
public abstract non-sealed class OperationException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    /** A failure with a stable code. */
    protected OperationException(String code, boolean retryable, String message, @Nullable Throwable cause) {
        super(code, retryable, message, cause);
    }

    /** Like the other constructor, for a failure whose {@linkplain #outcomeUnknown() outcome may be unknown}. */
    protected OperationException(
            String code, boolean retryable, boolean outcomeUnknown, String message, @Nullable Throwable cause) {
        super(code, retryable, outcomeUnknown, message, cause);
    }
}
