package dev.agentstore.runtime.internal.call;

import java.time.Duration;

/** Checks and converts the durations that users set. */
public final class Durations {
    /** Long enough to mean "never", short enough that nanosecond arithmetic cannot overflow. */
    public static final Duration FOREVER = Duration.ofDays(36_500);

    private Durations() {}

    public static Duration positive(String name, Duration value) {
        if (value.isNegative() || value.isZero()) {
            throw new IllegalArgumentException(name + " must be positive, but is " + value);
        }
        return min(value, FOREVER);
    }

    public static Duration notNegative(String name, Duration value) {
        if (value.isNegative()) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
        return min(value, FOREVER);
    }

    public static Duration min(Duration a, Duration b) {
        return a.compareTo(b) <= 0 ? a : b;
    }
}
