package dev.agentstore.runtime.protocol;

/** What happens if a server gets the same call twice. */
public enum Replay {
    /** Nothing: the call changes nothing. */
    READ,
    /** It takes effect once, provided that the call carries an idempotency key. */
    KEYED,
    /** The server ends in the same state, though the reply may differ. */
    SAME,
    /** It may take effect twice. */
    UNSAFE
}
