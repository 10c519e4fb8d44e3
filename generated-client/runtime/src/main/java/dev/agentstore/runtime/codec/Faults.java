package dev.agentstore.runtime.codec;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;

/** Words the errors of readers and writers, each with its place. */
final class Faults {
    private static final int MAX_SHOWN_POINTER = 200;

    private Faults() {}

    static ProtocolException at(Kind kind, String pointer, String problem) {
        return at(kind, pointer, problem, null);
    }

    static ProtocolException from(JacksonException cause, Kind kind, String pointer) {
        if (cause instanceof StreamConstraintsException) {
            return at(Kind.LIMIT_EXCEEDED, pointer, "past a limit: " + cause.getOriginalMessage(), cause);
        }
        // Jackson quotes a bare word, which may be a secret that lost its quotes.
        JacksonException shown = String.valueOf(cause.getOriginalMessage()).startsWith("Unrecognized token")
                ? new StreamReadException(null, "a word without quotes")
                : cause;
        return at(kind, pointer, "malformed JSON: " + shown.getOriginalMessage(), shown);
    }

    private static ProtocolException at(Kind kind, String pointer, String problem, @Nullable Throwable cause) {
        String shown = pointer.length() > MAX_SHOWN_POINTER ? pointer.substring(0, MAX_SHOWN_POINTER) + "…" : pointer;
        return new ProtocolException(
                kind, pointer.isEmpty() ? problem : "at " + shown + ": " + problem, pointer, cause);
    }
}
