package dev.agentstore.runtime.retry;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.internal.call.Backoff;
import dev.agentstore.runtime.internal.call.Durations;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How often and how patiently {@link Retry} tries. No setting makes it repeat an unsafe write. Immutable. */
public final class RetryPolicy {
    private final int maxAttempts;
    private final Backoff backoff;
    private final Duration deadline;
    private final Predicate<? super AgentStoreException> retryIf;
    private final Consumer<? super FailedAttempt> onRetry;

    private RetryPolicy(Builder builder) {
        this.maxAttempts = builder.maxAttempts;
        this.backoff = new Backoff(builder.baseDelay, builder.maxDelay, builder.jitter);
        this.deadline = builder.deadline;
        this.retryIf = builder.retryIf;
        this.onRetry = builder.onRetry;
    }

    /** Three attempts, with waits from 500 ms doubling up to 8 seconds, a jitter of 0.25 and no deadline. */
    public static RetryPolicy defaults() {
        return builder().build();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    Duration deadline() {
        return deadline;
    }

    /** The retry that follows this failure; null if the policy wants none. */
    @Nullable
    FailedAttempt retryAfter(int attempt, AgentStoreException error) {
        return attempt < maxAttempts && retryIf.test(error)
                ? new FailedAttempt(attempt, backoff.after(attempt), error)
                : null;
    }

    void announce(FailedAttempt failed) {
        onRetry.accept(failed);
    }

    /** Builds a {@link RetryPolicy}. */
    public static final class Builder {
        private int maxAttempts = 3;
        private Duration baseDelay = Duration.ofMillis(500);
        private Duration maxDelay = Duration.ofSeconds(8);
        private double jitter = Backoff.DEFAULT_JITTER;
        private Duration deadline = Durations.FOREVER;
        private Predicate<? super AgentStoreException> retryIf = AgentStoreException::retryable;
        private Consumer<? super FailedAttempt> onRetry = failed -> {};

        private Builder() {}

        /** How many attempts to make at most, counting the first. */
        public Builder maxAttempts(int attempts) {
            if (attempts < 1) {
                throw new IllegalArgumentException("maxAttempts must be at least 1, but is " + attempts);
            }
            this.maxAttempts = attempts;
            return this;
        }

        /** The wait after the first failure. Each later one is twice as long. */
        public Builder baseDelay(Duration delay) {
            this.baseDelay = Durations.notNegative("baseDelay", delay);
            return this;
        }

        /** The longest wait between attempts. */
        public Builder maxDelay(Duration delay) {
            this.maxDelay = Durations.notNegative("maxDelay", delay);
            return this;
        }

        /** The share of each wait, from 0 to 1, that may be cut off at random. */
        public Builder jitter(double share) {
            this.jitter = share;
            return this;
        }

        /** How long all attempts and waits may take together. It also shortens the timeouts of the calls in them. */
        public Builder deadline(Duration limit) {
            this.deadline = Durations.positive("deadline", limit);
            return this;
        }

        /** Which errors are worth another attempt, in place of {@link AgentStoreException#retryable()}. */
        public Builder retryIf(Predicate<? super AgentStoreException> condition) {
            this.retryIf = Objects.requireNonNull(condition, "condition");
            return this;
        }

        /** What to call before each wait. */
        public Builder onRetry(Consumer<? super FailedAttempt> listener) {
            this.onRetry = Objects.requireNonNull(listener, "listener");
            return this;
        }

        /** Makes the policy. */
        public RetryPolicy build() {
            return new RetryPolicy(this);
        }
    }
}
