package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.runtime.error.AgentStoreException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The bounded queue of one subscription. It holds whole batches, so its one consumer takes the lock once a batch, and
 * between them notices: callbacks that must run in order with the events.
 */
final class EventQueue<E> {
    enum State {
        READY,
        EMPTY,
        ENDED
    }

    private static final int MAX_NOTICES = 1024;
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private record Entry<E>(
            List<E> events, int weight, @Nullable Runnable notice) {}

    private final int limit;
    private final Runnable onRoom;
    private final Deque<Entry<E>> entries = new ArrayDeque<>();
    private long weight;
    private int notices;
    private boolean consuming;
    private boolean finished;
    private @Nullable AgentStoreException failure;
    private volatile boolean closed;
    private volatile boolean drained;

    // The consumer's own.
    private List<E> batch = List.of();
    private int index;

    EventQueue(int limit, Runnable onRoom) {
        this.limit = limit;
        this.onRoom = onRoom;
    }

    synchronized boolean hasRoom() {
        return weight < limit;
    }

    /** Gives a consumer that is still taking events a moment to make room, so that a burst costs it none. */
    synchronized boolean awaitRoom() {
        long end = System.nanoTime() + PATIENCE_NANOS;
        try {
            for (long left = PATIENCE_NANOS;
                    left > 0 && consuming && !hasRoom() && !finished;
                    left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return hasRoom();
    }

    /** Adds a batch even if there is no room, so the limit can be passed by one batch. */
    synchronized void add(List<E> events, int eventsWeight) {
        if (!finished) {
            entries.add(new Entry<>(events, eventsWeight, null));
            weight += eventsWeight;
            notifyAll();
        }
    }

    /** Returns false if the notice will never run. */
    synchronized boolean post(Runnable notice) {
        if (closed || notices == MAX_NOTICES) {
            return false;
        }
        entries.add(new Entry<>(List.of(), 0, notice));
        notices++;
        notifyAll();
        return true;
    }

    synchronized void dropEvents() {
        entries.removeIf(entry -> entry.notice() == null);
        weight = 0;
        consuming = false;
    }

    /** No more events come; those that wait are still handed over. */
    synchronized void finish() {
        finished = true;
        notifyAll();
    }

    /** Sets or clears the error that the consumer gets after the events that wait. */
    synchronized void setFailure(@Nullable AgentStoreException error) {
        if (!finished) {
            failure = error;
            notifyAll();
        }
    }

    synchronized @Nullable AgentStoreException failure() {
        return failure;
    }

    synchronized void close() {
        closed = true;
        failure = null;
        entries.clear();
        notices = 0;
        finish();
    }

    boolean isEnded() {
        return closed || drained;
    }

    /** Runs the notices ahead of the next event and says whether there is one, waiting for it up to the given time. */
    State advance(long nanos) {
        while (!closed) {
            if (index < batch.size()) {
                return State.READY;
            }
            batch = List.of();
            index = 0;
            Entry<E> entry = nextEntry(nanos);
            if (entry == null) {
                return isEnded() ? State.ENDED : State.EMPTY;
            }
            if (entry.notice() != null) {
                entry.notice().run();
            } else {
                batch = entry.events();
                onRoom.run();
            }
        }
        return State.ENDED;
    }

    /** The event that {@link #advance} found. */
    E take() {
        return batch.get(index++);
    }

    /** Takes a notice out of turn, for when nobody takes the events ahead of it. */
    synchronized @Nullable Runnable pollNotice() {
        for (Iterator<Entry<E>> all = entries.iterator(); notices > 0; ) {
            Runnable notice = all.next().notice();
            if (notice != null) {
                all.remove();
                notices--;
                return notice;
            }
        }
        return null;
    }

    private synchronized @Nullable Entry<E> nextEntry(long nanos) {
        long start = System.nanoTime();
        while (entries.isEmpty()) {
            if (failure != null) {
                throw failure;
            }
            long left = nanos - (System.nanoTime() - start);
            if (finished || left <= 0) {
                drained = finished;
                return null;
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new WaitException(WaitException.Reason.INTERRUPTED, "Interrupted while waiting for an event", e);
            }
        }
        Entry<E> entry = entries.remove();
        if (!hasRoom()) {
            notifyAll();
        }
        weight -= entry.weight();
        consuming = true;
        if (entry.notice() != null) {
            notices--;
        }
        return entry;
    }
}
