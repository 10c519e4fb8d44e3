package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.protocol.Notification;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One listener's ordered, bounded queue. Events are handed over in batches, on a worker. */
public final class Mailbox implements Runnable {
    private static final int MAX_BATCH = 1024;
    /** How long a full queue holds the reader up before it drops: a listener that keeps going thus loses nothing. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    /** During a flood, a short pause gathers a batch and spares the reader a wake-up call per event. */
    private static final long GATHER_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

    /** Who the mailbox delivers to. */
    public interface Recipient {
        void onNotifications(List<Notification> batch);

        void onOverflow(long dropped);
    }

    /** Events, then a count of the events lost after them, then a signal. Any of the three may be missing. */
    private static final class Parcel {
        final List<Notification> events = new ArrayList<>();
        long chars;
        long dropped;

        @Nullable
        Runnable signal;
    }

    private final Executor workers;
    private final int capacity;
    private final Recipient recipient;
    private final Deque<Parcel> parcels = new ArrayDeque<>();
    private int events;
    private long chars;
    private boolean overflowing;
    private boolean draining;
    private volatile boolean closed;

    public Mailbox(Executor workers, int capacity, Recipient recipient) {
        this.workers = workers;
        this.capacity = capacity;
        this.recipient = recipient;
    }

    /** Queues an event whose JSON had {@code size} characters, or counts it as dropped. */
    public synchronized void offer(Notification event, int size) {
        if (overflowing || !awaitRoom()) {
            overflowing = true;
            reportLoss(1);
            return;
        }
        Parcel parcel = parcels.peekLast();
        if (parcel == null || parcel.signal != null || parcel.dropped > 0 || parcel.events.size() == MAX_BATCH) {
            parcel = newParcel();
        }
        parcel.events.add(event);
        parcel.chars += size;
        events++;
        chars += size;
    }

    /** Tells the recipient, in order, that events are missing here. */
    public synchronized void reportLoss(long count) {
        unsealedParcel().dropped += count;
    }

    /** Runs {@code signal} after everything that is queued now. Signals are never dropped. */
    public synchronized void post(Runnable signal) {
        unsealedParcel().signal = signal;
    }

    /** Delivers nothing more. */
    public synchronized void close() {
        closed = true;
        parcels.clear();
        notifyAll();
    }

    /** Hands a batch to a listener that takes one event at a time, and stops as soon as the mailbox is closed. */
    public void deliverEach(List<Notification> batch, Consumer<Notification> listener) {
        for (int i = 0; i < batch.size() && !closed; i++) {
            Notification event = batch.get(i);
            guarded(() -> listener.accept(event));
        }
    }

    @Override
    public void run() {
        for (Parcel parcel = take(); parcel != null; parcel = take()) {
            deliver(parcel);
            if (parcel.events.size() > 1 && parcel.events.size() < MAX_BATCH) {
                LockSupport.parkNanos(GATHER_NANOS);
            }
        }
    }

    /** Runs a listener's code, whose failure must harm neither its later events nor anyone else. */
    private static void guarded(Runnable listener) {
        try {
            listener.run();
        } catch (Throwable e) {
            Log.warn("A listener threw an exception", e);
        }
        // An interrupt that one delivery leaves behind is not meant for the next.
        Thread.interrupted();
    }

    private void deliver(Parcel parcel) {
        if (!parcel.events.isEmpty()) {
            guarded(() -> recipient.onNotifications(Collections.unmodifiableList(parcel.events)));
        }
        if (parcel.dropped > 0 && !closed) {
            guarded(() -> recipient.onOverflow(parcel.dropped));
        }
        if (parcel.signal != null && !closed) {
            guarded(parcel.signal);
        }
    }

    private synchronized @Nullable Parcel take() {
        Parcel parcel = closed ? null : parcels.poll();
        if (parcel == null) {
            draining = false;
            return null;
        }
        if (isFull()) {
            notifyAll();
        }
        events -= parcel.events.size();
        chars -= parcel.chars;
        // Dropping on until half is free makes one gap of many small ones.
        overflowing &= events > capacity / 2 || chars > Limits.QUEUED_EVENT_CHARS / 2;
        return parcel;
    }

    private boolean awaitRoom() {
        if (!isFull()) {
            return true;
        }
        long end = System.nanoTime() + PATIENCE_NANOS;
        try {
            for (long left = PATIENCE_NANOS; left > 0 && isFull() && !closed; left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !isFull();
    }

    private boolean isFull() {
        return events >= capacity || chars >= Limits.QUEUED_EVENT_CHARS;
    }

    private Parcel unsealedParcel() {
        Parcel parcel = parcels.peekLast();
        return parcel == null || parcel.signal != null ? newParcel() : parcel;
    }

    private Parcel newParcel() {
        Parcel parcel = new Parcel();
        parcels.add(parcel);
        if (!draining) {
            draining = true;
            workers.execute(this);
        }
        return parcel;
    }
}
