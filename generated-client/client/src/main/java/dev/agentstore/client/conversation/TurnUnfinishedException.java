package dev.agentstore.client.conversation;

import dev.agentstore.client.event.WaitException;

/** The wait for a turn ended before its outcome was known. The message may have arrived, and the turn may go on. */
public final class TurnUnfinishedException extends WaitException {
    private static final long serialVersionUID = 1L;

    /** The key that the message was sent with. */
    private final String idempotencyKey;

    TurnUnfinishedException(WaitException wait, String idempotencyKey) {
        super(wait);
        this.idempotencyKey = idempotencyKey;
    }

    /** Sending the same message with this key waits for the same turn, and starts none if the first arrived. */
    public String idempotencyKey() {
        return idempotencyKey;
    }
}
