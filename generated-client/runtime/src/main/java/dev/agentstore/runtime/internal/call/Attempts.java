package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.protocol.Replay;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The writes that one retried operation has made on its thread. An error alone cannot say whether an operation may run
 * again: an earlier call in it may have been a write, and a key is only a safeguard if it comes again unchanged.
 */
public final class Attempts implements AutoCloseable {
    private static final ThreadLocal<@Nullable Attempts> CURRENT = new ThreadLocal<>();

    private record Key(String method, @Nullable String value) {}

    private final @Nullable Attempts outer;
    private final long deadline;
    private final List<Call<?>> writes = new ArrayList<>();
    private final Set<Key> usedKeys = new HashSet<>();
    private final Set<Key> keysToRepeat = new HashSet<>();
    private final Set<String> singleUseKeys = new HashSet<>();
    private @Nullable Throwable lastFailure;

    private Attempts(Duration limit) {
        this.outer = CURRENT.get();
        this.deadline = System.nanoTime() + (outer == null ? limit : outer.cap(limit)).toNanos();
    }

    /** Starts recording this thread's calls, none of which may outlast {@code limit}. */
    public static Attempts begin(Duration limit) {
        Attempts attempts = new Attempts(limit);
        CURRENT.set(attempts);
        return attempts;
    }

    /** Makes a key for a caller who gave none. Another attempt would make another, so it lets no retry repeat a write. */
    public static String newKey() {
        String key = UUID.randomUUID().toString();
        for (Attempts at = CURRENT.get(); at != null; at = at.outer) {
            at.singleUseKeys.add(key);
        }
        return key;
    }

    static @Nullable Attempts current() {
        return CURRENT.get();
    }

    /** The duration, or the time that is left if that is less. */
    public Duration cap(Duration duration) {
        return Durations.min(duration, Duration.ofNanos(Math.max(0, deadline - System.nanoTime())));
    }

    /** Ends a failed attempt. Returns the name of a write that must not be sent again; null if there is none. */
    public @Nullable String endAttempt(Throwable failure) {
        lastFailure = failure;
        for (Call<?> write : writes) {
            if (write.mayTakeEffect()) {
                Key key = keyOf(write);
                if (key.value == null || singleUseKeys.contains(key.value)) {
                    return key.method;
                }
                usedKeys.add(key);
            }
        }
        writes.clear();
        keysToRepeat.addAll(usedKeys);
        return null;
    }

    void record(Call<?> call) {
        if (call.method().replay() == Replay.READ) {
            return;
        }
        for (Attempts at = this; at != null; at = at.outer) {
            at.requireSameKey(call);
        }
        for (Attempts at = this; at != null; at = at.outer) {
            at.writes.add(call);
        }
    }

    @Override
    public void close() {
        if (outer == null) {
            CURRENT.remove();
        } else {
            CURRENT.set(outer);
        }
    }

    private void requireSameKey(Call<?> call) {
        if (keysToRepeat.isEmpty()) {
            return;
        }
        Key key = keyOf(call);
        if (usedKeys.contains(key)) {
            keysToRepeat.remove(key);
        } else if (keysToRepeat.stream().anyMatch(earlier -> earlier.method.equals(key.method))) {
            throw new ProtocolException(
                            Kind.INVALID_PARAMS,
                            key.method
                                    + " was not sent again: its idempotency key differs from that of an earlier attempt"
                                    + " (make the key once, outside withRetry)",
                            null,
                            lastFailure)
                    .withUnknownOutcome();
        }
    }

    private static Key keyOf(Call<?> call) {
        return new Key(call.method().name(), call.params().key());
    }
}
