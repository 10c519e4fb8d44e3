package dev.agentstore.runtime.internal.call;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Waits that double from {@code base} up to {@code max}, each cut short at random by up to the share {@code jitter}. */
public record Backoff(Duration base, Duration max, double jitter) {
    public static final double DEFAULT_JITTER = 0.25;

    public Backoff {
        if (max.compareTo(base) < 0) {
            throw new IllegalArgumentException("maxDelay (" + max + ") must not be less than baseDelay (" + base + ")");
        }
        if (!(jitter >= 0 && jitter <= 1)) {
            throw new IllegalArgumentException("jitter must be from 0 to 1, but is " + jitter);
        }
    }

    /** The wait after this many failures, counting from 1. */
    public Duration after(int failures) {
        double cap = Math.min((double) max.toNanos(), Math.scalb((double) base.toNanos(), failures - 1));
        return Duration.ofNanos(
                (long) (cap * (1 - jitter * ThreadLocalRandom.current().nextDouble())));
    }
}
