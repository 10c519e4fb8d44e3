package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.protocol.Registration;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The consumer's end of a subscription. Listeners, iterators, streams and Flow subscribers all read the same
 * {@link EventQueue}, which a {@link Feed} fills.
 *
 * @param <E> the type of event
 */
public abstract class Outlet<E> implements EventSubscription<E> {
    private enum Mode {
        UNTAKEN,
        LISTENERS,
        ITERATOR,
        SUBSCRIBER
    }

    final String id;
    final EventQueue<E> queue;
    private final Callbacks<Throwable> errorListeners = new Callbacks<>(this::log);
    private final Callbacks<E> eventListeners = callbacks();
    private final AtomicReference<Mode> mode = new AtomicReference<>(Mode.UNTAKEN);
    private final AtomicInteger wakeUps = new AtomicInteger();
    private final AtomicLong lastSequence = new AtomicLong();
    private volatile @Nullable FlowLink<E> flow;

    @SuppressWarnings("this-escape") // The callbacks are only stored here.
    Outlet(String id, int limit) {
        this.id = id;
        this.queue = new EventQueue<>(limit, this::onRoom);
    }

    /** The event's sequence number, or 0 if it has none. */
    protected abstract long sequenceOf(E event);

    /** The consumer took a batch. */
    protected void onRoom() {}

    @Override
    public final Registration onEvent(Consumer<? super E> listener) {
        Objects.requireNonNull(listener, "listener");
        claim(Mode.LISTENERS);
        Registration registration = eventListeners.add(listener);
        wake();
        return registration;
    }

    @Override
    public final Registration onError(Consumer<? super Throwable> listener) {
        synchronized (errorListeners) {
            AgentStoreException failure = queue.failure();
            if (failure != null && errorListeners.isEmpty()) {
                Registration registration = errorListeners.add(listener);
                report(failure);
                return registration;
            }
            return errorListeners.add(listener);
        }
    }

    @Override
    public final Iterator<E> iterator() {
        claim(Mode.ITERATOR);
        return new Iterator<>() {
            private boolean found;

            @Override
            public boolean hasNext() {
                found = found || queue.advance(Long.MAX_VALUE) == EventQueue.State.READY;
                return found;
            }

            @Override
            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The subscription has ended");
                }
                found = false;
                return take();
            }
        };
    }

    @Override
    public final Stream<E> stream() {
        return Streams.of(iterator()).onClose(this::close);
    }

    @Override
    public final Optional<E> poll(Duration timeout) {
        claim(Mode.ITERATOR);
        boolean ready = queue.advance(TimeUnit.NANOSECONDS.convert(timeout)) == EventQueue.State.READY;
        return ready ? Optional.of(take()) : Optional.empty();
    }

    @Override
    public final void subscribe(Flow.Subscriber<? super E> subscriber) {
        Objects.requireNonNull(subscriber, "subscriber");
        if (mode.compareAndSet(Mode.UNTAKEN, Mode.SUBSCRIBER)) {
            flow = new FlowLink<>(this, queue, subscriber);
            wake();
        } else {
            FlowLink.refuse(subscriber, alreadyTaken());
        }
    }

    @Override
    public final long lastSequence() {
        return lastSequence.get();
    }

    @Override
    public final boolean isEnded() {
        return queue.isEnded();
    }

    /** Reports an error. Unless it {@code recovers}, the consumer meets it too, after the events that wait. */
    public final void failed(AgentStoreException error, boolean recovers) {
        synchronized (errorListeners) {
            // The notice goes first, so that the consumer meets it before the failure.
            if (!errorListeners.isEmpty()) {
                report(error);
            } else if (!recovers && mode.get() != Mode.ITERATOR && mode.get() != Mode.SUBSCRIBER) {
                // Only those two are sure to meet it.
                log(error);
            }
            if (!recovers) {
                queue.setFailure(error);
            }
        }
        wake();
    }

    /** Queues events for the consumer. */
    protected final void publish(List<E> events, int weight) {
        queue.add(events, weight);
        if (flow != null || !eventListeners.isEmpty()) {
            wake();
        }
    }

    /** A new list of listeners whose exceptions go to the error listeners. */
    protected final <T> Callbacks<T> callbacks() {
        return new Callbacks<>(this::tellError);
    }

    /** Tells listeners once the events so far have been handed over. */
    protected final <T> void post(Callbacks<T> listeners, T value) {
        if (!listeners.isEmpty() && queue.post(() -> listeners.tell(value))) {
            wake();
        }
    }

    /** Tells the error listeners once the events so far have been handed over, or else the log. */
    protected final void report(Throwable error) {
        if (!errorListeners.isEmpty() && queue.post(() -> tellError(error))) {
            wake();
        } else {
            log(error);
        }
    }

    final void tellError(Throwable error) {
        if (!errorListeners.tell(error)) {
            log(error);
        }
    }

    final E take() {
        E event = queue.take();
        long sequence = sequenceOf(event);
        if (sequence > 0) {
            lastSequence.lazySet(sequence);
        }
        return event;
    }

    /** Has a worker hand over what waits. At most one runs, and it looks again if it is woken meanwhile. */
    final void wake() {
        if (mode.get() != Mode.ITERATOR && wakeUps.getAndIncrement() == 0) {
            Hub.WORKERS.execute(this::pump);
        }
    }

    private void pump() {
        for (int seen = wakeUps.get(); seen != 0; seen = wakeUps.addAndGet(-seen)) {
            FlowLink<E> link = flow;
            if (link != null) {
                link.drain();
            } else {
                drainToListeners();
            }
        }
    }

    private void drainToListeners() {
        try {
            while (!eventListeners.isEmpty() && queue.advance(0) == EventQueue.State.READY) {
                eventListeners.tell(take());
            }
        } catch (AgentStoreException alreadyReported) {
            return;
        }
        Runnable notice;
        while (eventListeners.isEmpty() && (notice = queue.pollNotice()) != null) {
            notice.run();
        }
    }

    private void claim(Mode wanted) {
        if (mode.get() != wanted && !mode.compareAndSet(Mode.UNTAKEN, wanted) && mode.get() != wanted) {
            throw alreadyTaken();
        }
    }

    private IllegalStateException alreadyTaken() {
        return new IllegalStateException("The events of this subscription already go to its "
                + String.valueOf(mode).toLowerCase(Locale.ROOT) + ". Follow " + id + " again for another consumer.");
    }

    private void log(Throwable error) {
        System.getLogger(EventSubscription.class.getName()).log(Level.WARNING, "Error while following " + id, error);
    }
}
