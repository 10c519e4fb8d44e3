package dev.agentstore.client.launch;

import dev.agentstore.runtime.error.OperationException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A server could not be started. By the time this is thrown, the process and its temporary directory are gone. */
public final class LaunchException extends OperationException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. The exception's code is {@code launch_} and this name in lower case. */
    public enum Reason {
        /** There is no executable where one was named, or none on {@code PATH}. */
        BINARY_NOT_FOUND,
        /** The process, or a file or directory that it needs, could not be set up. */
        START_FAILED,
        /** The server ended before it was listening. */
        EXITED,
        /** The server was not listening within the time allowed. */
        TIMED_OUT,
        /** The readiness line was malformed, or named an address other than loopback. */
        BAD_READINESS,
        /** The server speaks a protocol revision that this client does not know. */
        VERSION_MISMATCH,
        /** The waiting thread was interrupted. Its interrupt flag is set. */
        INTERRUPTED
    }

    private final Reason reason;
    private final @Nullable Integer exitCode;
    private final String stderrTail;

    LaunchException(Reason reason, String message) {
        this(reason, message, null, List.of(), null);
    }

    LaunchException(
            Reason reason,
            String message,
            @Nullable Integer exitCode,
            List<String> stderrTail,
            @Nullable Throwable cause) {
        super(
                "launch_" + reason.name().toLowerCase(Locale.ROOT),
                false,
                stderrTail.isEmpty() ? message : message + "\nstderr tail:\n" + String.join("\n", stderrTail),
                cause);
        this.reason = reason;
        this.exitCode = exitCode;
        this.stderrTail = String.join("\n", stderrTail);
    }

    /** What went wrong. */
    public Reason reason() {
        return reason;
    }

    /** The server's exit code, if it ended by itself. */
    public OptionalInt exitCode() {
        return exitCode == null ? OptionalInt.empty() : OptionalInt.of(exitCode);
    }

    /** The last 50 lines of the server's standard error. The message ends with them too. */
    public List<String> stderrTail() {
        return stderrTail.lines().toList();
    }
}
