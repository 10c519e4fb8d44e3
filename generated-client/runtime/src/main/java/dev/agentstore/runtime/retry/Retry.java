package dev.agentstore.runtime.retry;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Attempts;
import dev.agentstore.runtime.internal.call.Durations;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs an operation again after a failure that may pass.
 *
 * <p>It watches every call that the operation starts on the calling thread. If one of them is a write that may have run,
 * the operation is repeated only if that write has an idempotency key, and it is sent again only with the same key.
 * Calls that the operation starts on other threads are not seen, so keep writes out of those.
 */
public final class Retry {
    private Retry() {}

    /** Runs the operation under {@link RetryPolicy#defaults()}. */
    public static <T extends @Nullable Object> T withRetry(Supplier<T> operation) {
        return withRetry(RetryPolicy.defaults(), operation);
    }

    /**
     * Runs the operation until it succeeds or may not be repeated, and then throws its last error. If that only
     * says that the server was out of reach, while an earlier write's outcome is unknown, the earlier error is thrown. An
     * interrupt ends the retries too, and stays set.
     */
    public static <T extends @Nullable Object> T withRetry(RetryPolicy policy, Supplier<T> operation) {
        try (Attempts attempts = Attempts.begin(policy.deadline())) {
            AgentStoreException unresolved = null;
            for (int attempt = 1; ; attempt++) {
                try {
                    return operation.get();
                } catch (AgentStoreException | CompletionException e) {
                    Throwable cause = e instanceof CompletionException ? e.getCause() : e;
                    if (!(cause instanceof AgentStoreException error)) {
                        throw e;
                    }
                    FailedAttempt failed = policy.retryAfter(attempt, error);
                    if (failed == null || !isSafe(attempts, failed) || !waitOut(policy, attempts, failed)) {
                        throw unresolved != null && leavesOpen(error) ? suppressing(unresolved, e) : e;
                    }
                    unresolved = error.outcomeUnknown() ? error : unresolved;
                }
            }
        }
    }

    /** Whether the error, though it claims that nothing was done, does not say how an earlier attempt's write ended. */
    private static boolean leavesOpen(AgentStoreException error) {
        return !error.outcomeUnknown()
                && (error instanceof TransportException || error instanceof RequestTimeoutException);
    }

    private static AgentStoreException suppressing(AgentStoreException error, RuntimeException later) {
        error.addSuppressed(later);
        return error;
    }

    private static boolean isSafe(Attempts attempts, FailedAttempt failed) {
        String write = attempts.endAttempt(failed.error());
        if (write != null) {
            failed.error()
                    .addSuppressed(new IllegalStateException("not retried: that would send " + write
                            + " again, which may have run and has no idempotency key"));
        }
        return write == null;
    }

    private static boolean waitOut(RetryPolicy policy, Attempts attempts, FailedAttempt failed) {
        if (attempts.cap(Durations.FOREVER).compareTo(failed.delay()) <= 0
                || Thread.currentThread().isInterrupted()) {
            return false;
        }
        policy.announce(failed);
        try {
            TimeUnit.NANOSECONDS.sleep(failed.delay().toNanos());
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failed.error().addSuppressed(e);
            return false;
        }
    }
}
