package dev.agentstore.client.store;

/** Whether something that is installed can be used. The obstacles come in the order in which they matter. */
public enum ReadyState {
    /** A connector needs OAuth: call {@code connectors().authorize}. */
    AUTHORIZATION_REQUIRED,
    /** A connector needs a key or token: call {@code connectors().credentialSet}. */
    CREDENTIALS_REQUIRED,
    /** Waiting will not help, as when a connector's command is not on this machine. */
    FAILED,
    /** It is switched off. */
    DISABLED,
    /** It is not usable yet. As the state of a whole outcome, this means that the time for waiting ran out. */
    PENDING,
    /** It can be used. */
    READY,
    /** Nobody looked. */
    NOT_CHECKED
}
