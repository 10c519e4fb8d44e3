package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.GET_ITEM;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.Heard;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.transport.Transport;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CustomTransportTest extends OverLoopback {
    /** All that a user has to write: here, a wrapper that knows nothing of the runtime's internals. */
    private record Wrapper(Transport inner, List<CompletableFuture<JsonNode>> replies) implements Transport {
        @Override
        public void connect() {
            inner.connect();
        }

        @Override
        public CompletableFuture<JsonNode> request(String method, JsonNode params) {
            CompletableFuture<JsonNode> reply = inner.request(method, params).thenApply(result -> result);
            replies.add(reply);
            return reply;
        }

        @Override
        public void notify(String method, JsonNode params) {
            inner.notify(method, params);
        }

        @Override
        public Registration onNotification(NotificationListener<Notification> listener) {
            return inner.onNotification(listener);
        }

        @Override
        public Registration onLifecycle(Consumer<State> listener) {
            return inner.onLifecycle(listener);
        }

        @Override
        public void close() {
            inner.close();
        }
    }

    private final List<CompletableFuture<JsonNode>> replies = new CopyOnWriteArrayList<>();

    @BothTransports
    void getsTheHandshakeTypesAndErrors(String scheme) {
        server.speak("r1");
        server.on(GET_ITEM, request -> request.reply("[7]"));
        server.on(WRITE, request -> request.fail("conflict", false));

        try (Session session = connectWrapped(scheme)) {
            assertThat(session.revision()).isEqualTo("r1");
            assertThat(session.call(GET_ITEM, json("{'id':'a'}"))).containsExactly(7L);
            assertThat(failureOf(AppServerException.class, session.callAsync(WRITE, NONE))
                            .code())
                    .isEqualTo("conflict");
        }
    }

    @Test
    void getsDeadlinesAndHasItsFutureCancelled() {
        server.hold(READ);

        try (Session session = connectWrapped("ws")) {
            failureOf(
                    RequestTimeoutException.class,
                    session.withTimeout(Duration.ofMillis(300)).callAsync(READ, NONE));

            await("it is cancelled", () -> replies.get(replies.size() - 1).isCancelled());
        }
    }

    @Test
    void reconnectsAndDeliversEachNotificationOnce() {
        sessionOptions.reconnect(
                ReconnectPolicy.builder().baseDelay(Duration.ofMillis(5)).build());
        server.on(WRITE, request -> server.drop());

        try (Session session = connectWrapped("ws")) {
            Heard heard = listenTo(session);
            assertThat(failureOf(TransportException.class, session.callAsync(WRITE, NONE))
                            .outcomeUnknown())
                    .isTrue();
            assertThat(List.of(heard.next(), heard.next())).containsExactly("lost, reconnecting", "reconnected");
            server.tick(1);
            server.tick(2);
            assertThat(List.of(heard.next(), heard.next())).containsExactly("tick [1]", "tick [2]");
        }
    }

    @Test
    void passesOnTheNewsOfAnUnreadableNotification() {
        try (Session session = connectWrapped("ws")) {
            Heard heard = listenTo(session);

            server.push("{'method':'tick','params':[1,");
            server.tick(2);

            assertThat(List.of(heard.next(), heard.next())).containsExactly("dropped 1", "tick [2]");
        }
    }

    private Session connectWrapped(String scheme) {
        Session session = session(new Wrapper(transport(server.url(scheme)), replies));
        session.connect();
        return session;
    }
}
