package dev.agentstore.client.internal.subscription;

import dev.agentstore.runtime.protocol.Registration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * A list of users' listeners, none of which can harm another.
 *
 * @param <T> what they are told
 */
public final class Callbacks<T> {
    private final Consumer<Throwable> onFailure;
    private volatile List<Consumer<? super T>> listeners = List.of();

    Callbacks(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** Adds a listener. */
    public Registration add(Consumer<? super T> listener) {
        Objects.requireNonNull(listener, "listener");
        change(copy -> copy.add(listener));
        // Only once, since the same listener may have been added twice.
        AtomicBoolean added = new AtomicBoolean(true);
        return () -> {
            if (added.getAndSet(false)) {
                change(copy -> copy.remove(listener));
            }
        };
    }

    boolean isEmpty() {
        return listeners.isEmpty();
    }

    /** Returns whether anybody was there to be told. */
    boolean tell(T value) {
        List<Consumer<? super T>> current = listeners;
        for (int i = 0; i < current.size(); i++) {
            try {
                current.get(i).accept(value);
            } catch (Throwable failure) {
                onFailure.accept(failure);
            }
        }
        return !current.isEmpty();
    }

    private synchronized void change(Consumer<List<Consumer<? super T>>> edit) {
        List<Consumer<? super T>> copy = new ArrayList<>(listeners);
        edit.accept(copy);
        listeners = copy;
    }
}
