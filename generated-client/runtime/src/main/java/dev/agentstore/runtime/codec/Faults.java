package dev.agentstore.runtime.codec;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Words the errors of readers and writers, each with its place. */
final class Faults {
    private static final int MAX_SHOWN_POINTER = 200;

    private Faults() {}

    static ProtocolException at(Kind kind, String pointer, String problem) {
        return at(kind, pointer, problem, null);
    }

    static ProtocolException from(JacksonException cause, Kind kind, String pointer) {
        return cause instanceof StreamConstraintsException
                ? at(Kind.LIMIT_EXCEEDED, pointer, "past a limit: " + cause.getOriginalMessage(), cause)
                : at(kind, pointer, "malformed JSON: " + cause.getOriginalMessage(), cause);
    }

    private static ProtocolException at(Kind kind, String pointer, String problem, @Nullable Throwable cause) {
        String shown = pointer.length() > MAX_SHOWN_POINTER ? pointer.substring(0, MAX_SHOWN_POINTER) + "…" : pointer;
        return new ProtocolException(
                kind, pointer.isEmpty() ? problem : "at " + shown + ": " + problem, pointer, cause);
    }
}
