package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * A channel to a server that carries JSON requests, replies and notifications. Implement it to reach a server in some
 * other way, such as over stdio or in memory; a session adds the handshake, types, deadlines and threads.
 *
 * <p>A transport never reconnects by itself. It must be safe to use from several threads.
 */
public interface Transport extends AutoCloseable {
    /** What {@link #onLifecycle} reports. */
    enum State {
        /** A dial has succeeded. */
        OPEN,
        /** An open connection was lost. A failed dial is not that, and neither is {@link Transport#close()}. */
        CLOSED
    }

    /**
     * Opens the channel and waits until it is open. It does nothing if it is, and concurrent calls share one dial.
     *
     * @throws AgentStoreException if the channel cannot be opened
     */
    void connect();

    /**
     * Sends a request. The future fails with an {@link AppServerException} if the server answers with an error, and with
     * a {@link TransportException} if no answer can come. It is cancelled when the caller stops waiting.
     */
    CompletableFuture<JsonNode> request(String method, JsonNode params);

    /**
     * Sends a message that gets no answer.
     *
     * @throws TransportException if it cannot be sent
     */
    void notify(String method, JsonNode params);

    /** Listens for the server's notifications, in order, until the registration or the transport is closed. */
    Registration onNotification(NotificationListener<Notification> listener);

    /** Listens for dials and losses. These listeners outlive {@link #close()}. By default nothing is reported. */
    default Registration onLifecycle(Consumer<State> listener) {
        return () -> {};
    }

    /** Whether notifications can arrive over this transport at all. */
    default boolean deliversNotifications() {
        return true;
    }

    /**
     * Fails every pending request and any dial, and removes the notification listeners. A later {@link #connect()} starts
     * afresh.
     */
    @Override
    void close();
}
