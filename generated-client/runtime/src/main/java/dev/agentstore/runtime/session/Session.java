package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.internal.call.Timeouts;
import dev.agentstore.runtime.internal.http.HttpLink;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.LinkAccess;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.transport.AbstractTransport;
import dev.agentstore.runtime.transport.Transport;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A connection to a server over any {@link Transport}: it does the handshake, refuses what the server's revision lacks,
 * and gives every call a deadline. Generated stubs call through it, also stubs from a schema of your own. It is safe to
 * use from any number of threads.
 *
 * <p>Interrupting a blocking call or cancelling a future abandons that call. The server may still carry it out.
 */
public final class Session implements Caller, AutoCloseable {
    private final Link link;
    private final Handshake handshake;
    private final Listeners listeners;
    private final Lifecycle lifecycle;
    private final SessionCaller caller;

    /**
     * Makes a session that is not connected yet, and that owns the transport from here on.
     *
     * @param handshakeParams the params of the protocol's opening method, all but the revision
     */
    public Session(ProtocolDescriptor protocol, Transport transport, JsonNode handshakeParams, SessionOptions options) {
        link = transport instanceof AbstractTransport ? LinkAccess.linkOf(transport) : new CustomLink(transport);
        Timeouts timeouts = options.timeoutsOver(link.settings().timeouts());
        link.calls().setUsualTimeouts(timeouts);
        handshake = new Handshake(
                protocol, handshakeParams, options.revision(), options.assumedRevision(), timeouts.quick());
        listeners = new Listeners(link);
        lifecycle = new Lifecycle(link, handshake, listeners, options.reconnect());
        caller = new SessionCaller(link, lifecycle, handshake, listeners, options.interceptors(), timeouts);
        link.listeners().add(listeners);
        link.listeners().add(lifecycle);
    }

    /**
     * Dials and does the handshake, unless the session is ready. After a failure nothing is left open; after a failure
     * or a loss it may be called again.
     *
     * @throws AgentStoreException if the server cannot be reached, refuses, or speaks an unknown revision
     */
    public void connect() {
        lifecycle.connect();
    }

    /** Whether the handshake is done and the connection has not been lost or closed since. */
    public boolean isReady() {
        return lifecycle.isReady();
    }

    /** Whether the connection is lost and the reconnect policy is still trying to restore it. */
    public boolean isReconnecting() {
        return lifecycle.isReconnecting();
    }

    /**
     * The revision that the server spoke in the latest handshake.
     *
     * @throws IllegalStateException if the session has never connected
     */
    public String revision() {
        return agreement().revision();
    }

    /** Whether the method can be called here: the server's revision has it, and over HTTP it has a route. */
    public boolean supports(MethodDescriptor<?, ?> method) {
        return method.isIn(revision()) && (method.route() != null || !(link instanceof HttpLink));
    }

    /** The result of the latest handshake, read as the result of {@code open}, the protocol's opening method. */
    public <R> R handshake(MethodDescriptor<?, R> open) {
        try {
            return open.resultCodec().fromTree(agreement().result());
        } catch (ProtocolException e) {
            throw e.in(open + " result");
        }
    }

    /** Whether notifications can arrive. Over HTTP they cannot. */
    public boolean deliversNotifications() {
        return link.deliversNotifications();
    }

    /** A view of this session whose calls, slow or not, all have this timeout. */
    public Caller withTimeout(Duration timeout) {
        Duration checked = Durations.positive("timeout", timeout);
        return caller.with(new Timeouts(checked, checked));
    }

    /** A view of this session whose calls keep their usual timeouts, except where those are longer than this one. */
    public Caller withTimeoutAtMost(Duration limit) {
        return caller.within(Durations.positive("limit", limit));
    }

    /** Adds a listener, which stays through losses and reconnects. */
    public Registration listen(SessionListener listener) {
        return listeners.add(listener);
    }

    @Override
    public <P, R extends @Nullable Object> R call(MethodDescriptor<P, R> method, P params) {
        return caller.call(method, params);
    }

    @Override
    public <P, R extends @Nullable Object> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params) {
        return caller.callAsync(method, params);
    }

    /**
     * {@inheritDoc}
     *
     * @throws TransportException if the transport has no notifications
     */
    @Override
    public <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener) {
        return caller.on(notification, listener);
    }

    /** Fails the calls in flight and closes the transport, for good. It does not block, and is safe to call again. */
    @Override
    public void close() {
        lifecycle.close();
    }

    @Override
    public String toString() {
        return "Session[" + link + "]";
    }

    private Handshake.Agreement agreement() {
        Handshake.Agreement agreement = handshake.agreement();
        if (agreement == null) {
            throw new IllegalStateException("the session has never connected; call connect() first");
        }
        return agreement;
    }
}
