package dev.agentstore.client.event;

import dev.agentstore.runtime.error.OperationException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The client stopped waiting for something that may well go on at the server. It is never retryable, since starting over
 * could do the work twice.
 */
public class WaitException extends OperationException {
    private static final long serialVersionUID = 1L;

    /** Why the wait ended. The exception's code is {@code wait_} and this name in lower case. */
    public enum Reason {
        /** The deadline passed. */
        TIMEOUT,
        /** The thread was interrupted. Its interrupt flag stays set. */
        INTERRUPTED,
        /** The connection was lost or closed, or the server kept failing. The cause says how. */
        UNREACHABLE
    }

    /** Why the wait ended. */
    private final Reason reason;

    /** A wait that ended for this reason. */
    public WaitException(Reason reason, String message, @Nullable Throwable cause) {
        super("wait_" + reason.name().toLowerCase(Locale.ROOT), false, message, cause);
        this.reason = reason;
    }

    /** The same wait, for a write with an idempotency key whose {@linkplain #outcomeUnknown() outcome is unknown}. */
    protected WaitException(WaitException wait) {
        super(
                wait.code(),
                false,
                true,
                wait.getMessage() + ". Its outcome is unknown; send again with the same key to learn it.",
                wait.getCause());
        this.reason = wait.reason;
    }

    /** Why the wait ended. */
    public final Reason reason() {
        return reason;
    }
}
