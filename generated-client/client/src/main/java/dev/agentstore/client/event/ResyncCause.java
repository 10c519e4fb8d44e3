package dev.agentstore.client.event;

/** Why a subscription may have missed live events. */
public enum ResyncCause {
    /** Sequence numbers were skipped. Older servers do this in conversations without losing anything. */
    GAP,
    /** The server dropped events because this connection fell behind. */
    LAGGED,
    /** The client dropped events because they came faster than they were taken. */
    OVERFLOW,
    /** An event could not be read. */
    UNREADABLE,
    /** The subscription was made anew, usually after a reconnect. */
    REARMED
}
