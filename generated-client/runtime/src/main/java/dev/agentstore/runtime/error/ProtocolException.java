package dev.agentstore.runtime.error;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A message broke the protocol: one that the server sent, or one that was refused before it was sent. */
public final class ProtocolException extends AgentStoreException {
    private static final long serialVersionUID = 1L;

    /** What was wrong. The exception's code is this name in lower case. */
    public enum Kind {
        /** A received message is not JSON, or breaks the schema. */
        INVALID_MESSAGE,
        /** The server speaks a revision that this client does not know. */
        VERSION_MISMATCH,
        /** The answer did not come from an App Server, or does not belong to the request. */
        UNEXPECTED_RESPONSE,
        /** The params break the schema. Nothing was sent. */
        INVALID_PARAMS,
        /** The server's revision lacks a method, param or value. Nothing was sent. */
        UNSUPPORTED_BY_REVISION,
        /** A stated limit was passed. */
        LIMIT_EXCEEDED
    }

    private final Kind kind;
    private final @Nullable String path;

    /** A fault that has no place inside a JSON value. */
    public ProtocolException(Kind kind, String message) {
        this(kind, message, null, null);
    }

    /** A fault at the JSON pointer {@code path}, which {@code message} names as well. */
    public ProtocolException(Kind kind, String message, @Nullable String path, @Nullable Throwable cause) {
        this(kind, false, message, path, cause);
    }

    private ProtocolException(
            Kind kind, boolean outcomeUnknown, String message, @Nullable String path, @Nullable Throwable cause) {
        super(kind.name().toLowerCase(Locale.ROOT), false, outcomeUnknown, message, cause);
        this.kind = kind;
        this.path = path;
    }

    /** What was wrong. */
    public Kind kind() {
        return kind;
    }

    /** The JSON pointer of the faulty value within the params or the result, if the fault has a place. */
    public @Nullable String path() {
        return path;
    }

    /** The same fault, with its message saying where it arose, such as {@code "skill/list result"}. */
    public ProtocolException in(String context) {
        return new ProtocolException(kind, outcomeUnknown(), context + ": " + getMessage(), path, getCause());
    }

    /** The same fault, of a write that the server may have carried out. */
    public ProtocolException withUnknownOutcome() {
        return new ProtocolException(kind, true, messageWithUnknownOutcome(), path, getCause());
    }
}
