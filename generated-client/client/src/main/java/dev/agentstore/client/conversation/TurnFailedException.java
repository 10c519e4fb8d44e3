package dev.agentstore.client.conversation;

import dev.agentstore.runtime.error.OperationException;
import org.jspecify.annotations.Nullable;

/** A turn failed or was cancelled. Its code is the server's, in lower case, such as {@code turn_cancelled}. */
public final class TurnFailedException extends OperationException {
    private static final long serialVersionUID = 1L;

    /** The server's view on trying again. */
    private final @Nullable Boolean retryHint;

    /** The reply as far as it got. */
    private final String partialText;

    TurnFailedException(String code, String message, @Nullable Boolean retryHint, String partialText) {
        super(code, Boolean.TRUE.equals(retryHint), message, null);
        this.retryHint = retryHint;
        this.partialText = partialText;
    }

    /** Whether somebody cancelled the turn. */
    public boolean isCancelled() {
        return code().equals("turn_cancelled");
    }

    /** Whether a new turn may succeed; null if the server did not say, which {@link #retryable()} counts as no. */
    public @Nullable Boolean retryHint() {
        return retryHint;
    }

    /** The last message of the reply as far as it got; empty if there was none. */
    public String partialText() {
        return partialText;
    }
}
