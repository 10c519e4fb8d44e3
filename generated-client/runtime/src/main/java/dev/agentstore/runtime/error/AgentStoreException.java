package dev.agentstore.runtime.error;

import org.jspecify.annotations.Nullable;

/** The base of every exception that the SDK throws. Branch on the subclass and {@link #code()}, never on the message. */
public abstract sealed class AgentStoreException extends RuntimeException
        permits AppServerException, TransportException, ProtocolException, RequestTimeoutException, OperationException {
    private static final long serialVersionUID = 1L;

    private final String code;
    private final boolean retryable;
    private final boolean outcomeUnknown;

    AgentStoreException(String code, boolean retryable, String message, @Nullable Throwable cause) {
        this(code, retryable, false, message, cause);
    }

    AgentStoreException(
            String code, boolean retryable, boolean outcomeUnknown, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.outcomeUnknown = outcomeUnknown;
        this.code = code;
        this.retryable = retryable;
    }

    /** Renders any failure for people: {@code "code: message"} for ours, the message for others. */
    public static String formatError(Throwable error) {
        if (error instanceof AgentStoreException ours) {
            return ours.code + ": " + ours.getMessage();
        }
        String message = error.getMessage();
        return message == null ? error.toString() : message;
    }

    /** A stable name for the cause, such as {@code not_found}. */
    public final String code() {
        return code;
    }

    /** Whether the same call may succeed later. */
    public final boolean retryable() {
        return retryable;
    }

    /** Whether the call was a write that the server may have carried out all the same. Look before you repeat it. */
    public final boolean outcomeUnknown() {
        return outcomeUnknown;
    }

    /** The message, for a copy of this exception whose outcome is unknown. */
    final String messageWithUnknownOutcome() {
        String note = outcomeUnknown ? "" : "; its outcome is unknown: the server may have carried it out";
        return getMessage() + note;
    }
}
