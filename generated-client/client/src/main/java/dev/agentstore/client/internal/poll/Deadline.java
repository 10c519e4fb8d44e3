package dev.agentstore.client.internal.poll;

import dev.agentstore.runtime.internal.call.Durations;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The moment at which a wait ends. */
public final class Deadline {
    private final long start = System.nanoTime();
    private final long allowedNanos;

    private Deadline(Duration allowed) {
        this.allowedNanos = Math.max(0, TimeUnit.NANOSECONDS.convert(allowed));
    }

    /** A deadline this far from now. */
    public static Deadline after(Duration allowed) {
        return new Deadline(allowed);
    }

    /** Whether the time is up. */
    public boolean isExpired() {
        return remainingNanos() == 0;
    }

    /** A timeout, never zero, for a call that must end with the deadline. */
    public Duration callTimeout() {
        return Duration.ofNanos(remainingNanos()).plusMillis(1);
    }

    /** The given time, or what is left if that is less. */
    public Duration cap(Duration time) {
        return Durations.min(time, callTimeout());
    }

    private long remainingNanos() {
        return Math.max(0, allowedNanos - (System.nanoTime() - start));
    }
}
