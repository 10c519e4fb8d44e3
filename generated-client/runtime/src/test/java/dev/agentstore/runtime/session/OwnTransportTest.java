package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.GET_ITEM;
import static dev.agentstore.runtime.testing.Api.PROTOCOL;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.transport.Transport;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A session over a transport that shares nothing with ours, and fails in its own ways. */
class OwnTransportTest implements Transport {
    private static final JsonNode NONE = json("{}");

    private final List<Consumer<Notification>> listeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<State>> watchers = new CopyOnWriteArrayList<>();
    private Supplier<CompletableFuture<JsonNode>> reply = () -> completedFuture(json("{'version':'r3'}"));
    private boolean closed;
    private Session session;

    @Override
    public void connect() {}

    @Override
    public CompletableFuture<JsonNode> request(String method, JsonNode params) {
        return reply.get();
    }

    @Override
    public void notify(String method, JsonNode params) {}

    @Override
    public Registration onNotification(NotificationListener<Notification> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public Registration onLifecycle(Consumer<State> watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    @Override
    public void close() {
        closed = true;
    }

    @BeforeEach
    void openSession() {
        session = new Session(PROTOCOL, this, NONE, SessionOptions.builder().build());
        session.connect();
    }

    @AfterEach
    void closeSession() {
        session.close();
    }

    @Test
    void anIoFailureMayPassAndLeavesAWriteUnknown() {
        reply = () -> failedFuture(new IOException("pipe broke"));

        assertThat(failureOf(TransportException.class, session.callAsync(READ, NONE)))
                .hasMessageContaining("pipe broke")
                .matches(TransportException::retryable);
        assertThat(failureOf(TransportException.class, session.callAsync(WRITE, NONE)))
                .matches(TransportException::outcomeUnknown);
    }

    @Test
    void aFailureToConnectMeansThatTheWriteWasNeverSent() {
        reply = () -> failedFuture(new TransportException(Phase.CONNECT, true, "nobody there", null));

        assertThat(failureOf(TransportException.class, session.callAsync(WRITE, NONE)))
                .hasMessage("item/create was not sent: nobody there")
                .matches(TransportException::retryable);
    }

    @Test
    void aRequestThatThrowsFailsItsCallForGood() {
        reply = () -> {
            throw new IllegalStateException("a bug");
        };

        assertThat(failureOf(TransportException.class, session.callAsync(READ, NONE)))
                .hasMessageContaining("a bug")
                .returns(false, TransportException::retryable);
    }

    @Test
    void aResultOfTheWrongTypeNamesTheMethodAndThePath() {
        reply = () -> completedFuture(json("['one']"));

        assertThat(failureOf(ProtocolException.class, session.callAsync(GET_ITEM, NONE)))
                .hasMessageStartingWith("item/get result: at /0");
    }

    @Test
    void aListenerThatOutlivesALossIsNotDoubled() {
        watchers.forEach(watcher -> watcher.accept(State.CLOSED));
        assertThat(session.isReady()).isFalse();

        session.connect();

        assertThat(session.deliversNotifications()).isTrue();
        assertThat(listeners).hasSize(1);
    }

    @Test
    void closingTheSessionClosesTheTransportAndLetsGoOfIt() {
        session.close();

        assertThat(closed).isTrue();
        assertThat(watchers).isEmpty();
    }
}
