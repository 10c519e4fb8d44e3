package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.AgentStoreException;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a call ended, as a {@link CallInterceptor} sees it. */
public final class CallOutcome {
    private final Duration duration;
    private final Supplier<String> result;
    private final @Nullable RuntimeException error;

    CallOutcome(Duration duration, Supplier<String> result, @Nullable RuntimeException error) {
        this.duration = duration;
        this.result = result;
        this.error = error;
    }

    /** How long the call took. */
    public Duration duration() {
        return duration;
    }

    /** The result as JSON, with sensitive members masked; null if the call failed. */
    public @Nullable String result() {
        return error == null ? result.get() : null;
    }

    /** Why the call failed; null if it succeeded. */
    public @Nullable RuntimeException error() {
        return error;
    }

    /** The duration, and the error if there was one. */
    @Override
    public String toString() {
        return (error == null ? "ok" : AgentStoreException.formatError(error)) + " after " + duration.toMillis()
                + " ms";
    }
}
