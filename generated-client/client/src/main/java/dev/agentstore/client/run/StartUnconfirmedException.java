package dev.agentstore.client.run;

import dev.agentstore.client.event.WaitException;

/** The request to start a run was sent, but no receipt could be had. The run may be under way. */
public final class StartUnconfirmedException extends WaitException {
    private static final long serialVersionUID = 1L;

    /** The key that the request was sent with. */
    private final String idempotencyKey;

    StartUnconfirmedException(WaitException wait, String idempotencyKey) {
        super(wait);
        this.idempotencyKey = idempotencyKey;
    }

    /** Starting with the same params and this key gives the same run, or starts it if the request never arrived. */
    public String idempotencyKey() {
        return idempotencyKey;
    }
}
