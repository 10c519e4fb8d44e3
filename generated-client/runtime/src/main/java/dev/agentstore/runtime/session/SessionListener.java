package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Notification;
import java.util.List;

/**
 * Hears what happens on a session. Each listener has its own bounded queue and is called in order, by one thread at a
 * time and never by the one that reads from the server. So it may block or make calls, and holds up only itself.
 */
public interface SessionListener {
    /** Notifications, in the order of their arrival. The list is read-only and never empty. */
    default void onNotifications(List<Notification> notifications) {}

    /** Notifications are missing here: this listener's queue was full, or they could not be read. */
    default void onOverflow(long dropped) {}

    /**
     * The connection was lost, and the server's subscriptions with it. If reconnecting is given up later, this is called
     * once more, with {@code willReconnect} false.
     */
    default void onLost(TransportException cause, boolean willReconnect) {}

    /** The session is ready again after a loss. */
    default void onReconnected() {}

    /** The session was closed. Nothing follows. */
    default void onClosed() {}
}
