package dev.agentstore.client.event;

import dev.agentstore.runtime.protocol.Registration;
import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The events of one conversation or run, in order.
 *
 * <p>Events wait in a bounded queue until they are taken, so none is missed between {@code follow} and the first
 * listener. Take them in one of three ways: by {@linkplain #onEvent listeners}; by {@link #iterator()}, {@link #stream()}
 * or {@link #poll}, from one thread at a time; or by one {@linkplain #subscribe Flow subscriber}. Mixing the ways is an
 * {@link IllegalStateException}: follow again for a second consumer.
 *
 * <p>Callbacks run one at a time and never on a thread that the connection needs, so they may block and call the client.
 *
 * @param <E> the type of event
 */
public interface EventSubscription<E> extends Iterable<E>, Flow.Publisher<E>, AutoCloseable {

    /** Adds a listener. The first one also gets the events that have been waiting. */
    Registration onEvent(Consumer<? super E> listener);

    /** Adds a listener that hears when live events may have been missed. */
    Registration onResync(Consumer<? super ResyncCause> listener);

    /**
     * Adds a listener for a lost connection, a catch-up that failed and exceptions from other listeners. Without one,
     * these are logged.
     */
    Registration onError(Consumer<? super Throwable> listener);

    /**
     * An iterator that waits for each event. It ends with the subscription, and throws once the connection is lost for
     * good or, as a {@link WaitException}, when the thread is interrupted.
     */
    @Override
    Iterator<E> iterator();

    /** The {@linkplain #iterator() iterator} as a stream. Closing the stream closes this subscription. */
    Stream<E> stream();

    /** The next event; empty if none comes in time or the subscription {@linkplain #isEnded() has ended}. */
    Optional<E> poll(Duration timeout);

    /** Sends events as the subscriber asks for them. Its cancelling, or an error, closes this subscription. */
    @Override
    void subscribe(Flow.Subscriber<? super E> subscriber);

    /** The sequence number of the last event that was handed over, or 0 before the first. */
    long lastSequence();

    /** Whether the subscription is closed, or is over and has handed over its last event. */
    boolean isEnded();

    /**
     * Subscribes on the server again and catches up. A reconnect does this by itself; call it to go on after a catch-up
     * failed.
     */
    void rearm();

    /** Drops the waiting events, and unsubscribes if nothing else follows the same id. Safe to call again. */
    @Override
    void close();
}
