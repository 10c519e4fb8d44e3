package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Calls;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.LinkAccess;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Registration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * What the two built-in transports share. Their futures and listeners never run on the thread that reads from the
 * server, so these may block and may make calls.
 */
public abstract sealed class AbstractTransport implements Transport
        permits AbstractWebSocketTransport, AbstractHttpTransport {
    static {
        LinkAccess.grant(transport -> ((AbstractTransport) transport).link());
    }

    private final ProtocolDescriptor protocol;

    AbstractTransport(ProtocolDescriptor protocol) {
        this.protocol = protocol;
    }

    abstract Link link();

    @Override
    public final void connect() {
        link().connect();
    }

    @Override
    public final CompletableFuture<JsonNode> request(String method, JsonNode params) {
        Link link = link();
        try {
            MethodDescriptor<JsonNode, JsonNode> untyped = describe(method);
            Call<JsonNode> call = link.calls()
                    .start(untyped, params, "", link.settings().timeouts().of(untyped));
            CompletableFuture<JsonNode> future = call.future(null);
            link.send(call);
            return future;
        } catch (AgentStoreException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    @Override
    public final Registration onNotification(NotificationListener<Notification> listener) {
        return new TransportListener(link(), listener, null).register();
    }

    @Override
    public final Registration onLifecycle(Consumer<State> listener) {
        return new TransportListener(link(), null, listener).register();
    }

    @Override
    public final boolean deliversNotifications() {
        return link().deliversNotifications();
    }

    @Override
    public final void close() {
        link().close();
    }

    /** The server's URL. */
    @Override
    public String toString() {
        return link().toString();
    }

    /** The method with plain JSON for its types, but the route, replay class and pace that the schema gives it. */
    private MethodDescriptor<JsonNode, JsonNode> describe(String name) {
        MethodDescriptor.Builder<JsonNode, JsonNode> untyped = Calls.untyped(name);
        for (MethodDescriptor<?, ?> known : protocol.methods()) {
            if (known.name().equals(name)) {
                untyped.replay(known.replay());
                HttpRoute route = known.route();
                if (route != null) {
                    untyped.route(route.verb(), route.path(), route.params());
                }
                String keyMember = known.keyMember();
                if (keyMember != null) {
                    untyped.keyedBy(keyMember);
                }
                if (known.isSlow()) {
                    untyped.slow();
                }
            }
        }
        return untyped.build();
    }
}
