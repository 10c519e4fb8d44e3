package dev.agentstore.testkit.fake;

import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The calls that reached the fake, oldest first. So that a soak test does not fill the heap, only the latest 10,000 are
 * kept, and fewer if they hold over 16 million characters. Counts cover every call.
 */
public final class CallLog {
    private static final int KEPT_CALLS = 10_000;
    private static final long KEPT_CHARACTERS = 16_000_000;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private record Kept(RecordedCall call, long size) {}

    private final Deque<Kept> kept = new ArrayDeque<>();
    private final Map<String, Long> counts = new HashMap<>();
    private long keptCharacters;

    CallLog() {}

    /** {@return the calls that are kept} */
    public synchronized List<RecordedCall> all() {
        return kept.stream().map(Kept::call).toList();
    }

    /**
     * {@return the kept calls of one method}
     *
     * @param method the method's name
     */
    public List<RecordedCall> of(String method) {
        return all().stream().filter(call -> call.method().equals(method)).toList();
    }

    /**
     * {@return the params of the kept calls of one method}
     *
     * @param <P> the method's params
     * @param method the method
     */
    public <P> List<P> paramsOf(MethodDescriptor<P, ?> method) {
        return of(method.name()).stream()
                .map(call -> method.paramsCodec().fromTree(call.params()))
                .toList();
    }

    /**
     * {@return how often a method was called}
     *
     * @param method the method's name
     */
    public synchronized long count(String method) {
        return counts.getOrDefault(method, 0L);
    }

    /**
     * Waits until a method has been called at least so often. A call counts from its arrival, before it is carried out.
     *
     * @param method the method's name
     * @param count the number to wait for
     * @return the kept calls of the method
     * @throws AssertionError if they have not come within 30 seconds, or the thread is interrupted
     */
    public synchronized List<RecordedCall> await(String method, long count) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (count(method) < count) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new AssertionError("Waited for " + count + " calls of " + method + ", but saw " + counts);
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new AssertionError("Interrupted while waiting for calls of " + method, e);
            }
        }
        return of(method);
    }

    /** Forgets the calls and the counts. */
    public synchronized void clear() {
        kept.clear();
        counts.clear();
        keptCharacters = 0;
    }

    synchronized void add(RecordedCall call, long size) {
        counts.merge(call.method(), 1L, Long::sum);
        kept.addLast(new Kept(call, size));
        keptCharacters += size;
        while (kept.size() > KEPT_CALLS || (keptCharacters > KEPT_CHARACTERS && kept.size() > 1)) {
            keptCharacters -= kept.removeFirst().size();
        }
        notifyAll();
    }
}
