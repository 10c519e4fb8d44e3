package dev.agentstore.runtime.error;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The connection could not be made, or it failed. */
public final class TransportException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    /** What the transport was doing when it failed. */
    public enum Phase {
        /** Dialling the server. */
        CONNECT,
        /** Sending a request. */
        SEND,
        /** Receiving a reply. */
        RECEIVE,
        /** The connection ended. */
        CLOSE
    }

    private final Phase phase;

    /** A failure whose code is {@code transport_} and the phase, such as {@code transport_connect}. */
    public TransportException(Phase phase, boolean retryable, String message, @Nullable Throwable cause) {
        this(phase, retryable, false, message, cause);
    }

    private TransportException(
            Phase phase, boolean retryable, boolean outcomeUnknown, String message, @Nullable Throwable cause) {
        super("transport_" + phase.name().toLowerCase(Locale.ROOT), retryable, outcomeUnknown, message, cause);
        this.phase = phase;
    }

    /** The same failure, of a write that the server may have carried out. */
    public TransportException withUnknownOutcome() {
        return new TransportException(phase, retryable(), true, messageWithUnknownOutcome(), getCause());
    }

    /** What the transport was doing. */
    public Phase phase() {
        return phase;
    }
}
