package dev.agentstore.runtime.internal.link;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Calls;
import dev.agentstore.runtime.internal.call.Mailbox;
import dev.agentstore.runtime.protocol.Notification;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A transport as a session drives it: typed calls go in, and their replies are decoded straight from the wire. */
public abstract class Link {
    /** Hears what happens on a link. It is called on the reader, so it must only queue. */
    public interface Listener {
        default void onNotification(Notification notification, int size) {}

        /** Messages that may have been notifications were dropped, or could not be read. */
        default void onMissing(long count) {}

        default void onOpen() {}

        /** An open connection was lost. This comes before its calls fail. */
        default void onLost(TransportException cause) {}

        /** The link's owner closed it. */
        default void onClosed() {}
    }

    private final Settings settings;
    private final Calls calls;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    protected Link(Settings settings) {
        this.settings = settings;
        this.calls = new Calls(settings.limits(), settings.timeouts());
    }

    /** Dials, unless the link is open. */
    public abstract void connect();

    /** Does the handshake, and keeps {@code handshake} for any further connections that the link opens. */
    public abstract void shakeHands(Handshake handshake);

    /** Sends a call without blocking. Every failure ends the call rather than being thrown. */
    public abstract void send(Call<?> call);

    public abstract boolean deliversNotifications();

    /** Closes sockets and the like. The calls in flight have failed already. */
    protected abstract void release();

    /** Sends a call and waits for its result. */
    public <R extends @Nullable Object> R call(Call<R> call) {
        if (Thread.currentThread().isInterrupted()) {
            call.interrupt();
        } else {
            sendForWaitingCaller(call);
        }
        return call.await();
    }

    /** Like {@link #send}, but free to use the caller's thread. */
    protected void sendForWaitingCaller(Call<?> call) {
        send(call);
    }

    /** Lets go of the connection without telling listeners, as after a failed handshake. */
    public final void disconnect() {
        calls.close();
        release();
    }

    public final void close() {
        for (Listener listener : listeners) {
            listener.onClosed();
        }
        disconnect();
    }

    public final Settings settings() {
        return settings;
    }

    public final Calls calls() {
        return calls;
    }

    public final List<Listener> listeners() {
        return listeners;
    }

    public final Mailbox newMailbox(Mailbox.Recipient recipient) {
        return new Mailbox(calls.workers(), settings.limits().queuedEvents(), recipient);
    }
}
