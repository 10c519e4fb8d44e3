package dev.agentstore.runtime.session;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.transport.Transport;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Drives a user's own {@link Transport} as a link. */
final class CustomLink extends Link {
    private final Transport transport;
    private final Registration lifecycle;
    private final AtomicReference<@Nullable Registration> notifications = new AtomicReference<>();

    CustomLink(Transport transport) {
        super(Settings.DEFAULTS);
        this.transport = transport;
        this.lifecycle = transport.onLifecycle(this::onState);
        listeners().add(new Listener() {
            @Override
            public void onClosed() {
                lifecycle.close();
            }
        });
    }

    @Override
    public void connect() {
        calls().workers().keepIdleThreads();
        transport.connect();
        // A transport may or may not have kept the listener through a loss.
        Registration earlier = notifications.getAndSet(null);
        if (earlier != null) {
            earlier.close();
        }
        notifications.set(transport.onNotification(new Relay()));
    }

    @Override
    public void shakeHands(Handshake handshake) {
        handshake.negotiate((method, params) -> call(calls().startOwn(method, params, handshake.timeout())));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The dependent stage only ends the call.
    public void send(Call<?> call) {
        if (!call.markSent()) {
            return;
        }
        try {
            CompletableFuture<JsonNode> reply = transport.request(
                    call.method().name(), Codecs.JSON.fromJson(call.params().json()));
            // Cancelling runs the transport's continuations, which must not hold up whoever ended the call.
            call.onFailure(() -> calls().workers().execute(() -> reply.cancel(false)));
            reply.whenComplete((result, error) -> end(call, result, error));
        } catch (RuntimeException e) {
            end(call, null, e);
        }
    }

    @Override
    public boolean deliversNotifications() {
        return transport.deliversNotifications();
    }

    @Override
    protected void release() {
        transport.close();
    }

    @Override
    public String toString() {
        return transport.getClass().getName();
    }

    private static void end(Call<?> call, @Nullable JsonNode result, @Nullable Throwable thrown) {
        Throwable error =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (error == null) {
            decode(call, result == null ? JsonNodeFactory.instance.nullNode() : result);
        } else if (error instanceof TransportException failure) {
            // The transport does not know which calls are safe to repeat, so the call words the failure anew.
            if (failure.phase() == Phase.CONNECT) {
                call.markUnsent();
            }
            call.lose(failure.phase(), failure.retryable(), String.valueOf(failure.getMessage()), failure);
        } else if (error instanceof AgentStoreException failure) {
            call.fail(failure);
        } else {
            call.lose(Phase.RECEIVE, error instanceof IOException, "the transport failed with " + error, error);
        }
    }

    private static void decode(Call<?> call, JsonNode result) {
        try {
            call.succeed(call.method().resultCodec().fromTree(result));
        } catch (ProtocolException e) {
            call.failReply(e);
        } catch (RuntimeException e) {
            call.fail(e);
        }
    }

    private void onState(Transport.State state) {
        if (state == Transport.State.CLOSED) {
            TransportException loss = new TransportException(Phase.CLOSE, true, "the connection was lost", null);
            for (Listener listener : listeners()) {
                listener.onLost(loss);
            }
        }
    }

    private final class Relay implements NotificationListener<Notification> {
        @Override
        public void accept(Notification notification) {
            listeners().forEach(listener -> listener.onNotification(notification, 0));
        }

        @Override
        public void onOverflow(long dropped) {
            listeners().forEach(listener -> listener.onMissing(dropped));
        }
    }
}
