package dev.agentstore.runtime.session;

import dev.agentstore.runtime.internal.call.Backoff;
import dev.agentstore.runtime.internal.call.Durations;
import java.time.Duration;

/** How a session wins back a lost connection: it waits, redials and repeats the handshake. Immutable. */
public final class ReconnectPolicy {
    private final Backoff backoff;
    private final Duration giveUpAfter;

    private ReconnectPolicy(Builder builder) {
        this.backoff = new Backoff(builder.baseDelay, builder.maxDelay, Backoff.DEFAULT_JITTER);
        this.giveUpAfter = builder.giveUpAfter;
    }

    /** Waits 100 ms at first, doubling up to 5 seconds, and gives up after 5 minutes. */
    public static ReconnectPolicy defaults() {
        return builder().build();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    Backoff backoff() {
        return backoff;
    }

    Duration giveUpAfter() {
        return giveUpAfter;
    }

    /** Builds a {@link ReconnectPolicy}. */
    public static final class Builder {
        private Duration baseDelay = Duration.ofMillis(100);
        private Duration maxDelay = Duration.ofSeconds(5);
        private Duration giveUpAfter = Duration.ofMinutes(5);

        private Builder() {}

        /** The wait before the first dial. Each later one is twice as long. */
        public Builder baseDelay(Duration delay) {
            this.baseDelay = Durations.positive("baseDelay", delay);
            return this;
        }

        /** The longest wait between dials. */
        public Builder maxDelay(Duration delay) {
            this.maxDelay = Durations.positive("maxDelay", delay);
            return this;
        }

        /** How long after a loss to keep trying. A failure that cannot pass, such as a refused token, ends it at once. */
        public Builder giveUpAfter(Duration limit) {
            this.giveUpAfter = Durations.positive("giveUpAfter", limit);
            return this;
        }

        /** Makes the policy. */
        public ReconnectPolicy build() {
            return new ReconnectPolicy(this);
        }
    }
}
