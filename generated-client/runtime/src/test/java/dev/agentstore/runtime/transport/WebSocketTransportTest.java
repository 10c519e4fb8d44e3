package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import dev.agentstore.runtime.testing.Waits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.SocketEffect;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Sink;
import okio.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WebSocketTransportTest extends OverLoopback {
    private final Transport transport = transport(server.url("ws"));
    private final BlockingQueue<Transport.State> states = new LinkedBlockingQueue<>();

    @BeforeEach
    void listen() {
        transport.onLifecycle(states::add);
    }

    @Test
    void concurrentConnectsShareOneDial() {
        Stream.generate(() -> connectInBackground(transport)).limit(8).toList().forEach(Waits::resultOf);

        assertThat(resultOf(transport.request("item/list", json("{'a':1}")))).isEqualTo(json("{'a':1}"));
        assertThat(server.requests())
                .singleElement()
                .satisfies(upgrade -> assertThat(upgrade.getHeaders().get("Sec-WebSocket-Extensions"))
                        .isNull());
    }

    @Test
    void aDialThatHangsTimesOutAsRetryableAndItsSocketIsClosed() throws IOException {
        // With OkHttp loaded, the second below is spent waiting on the socket.
        transport.connect();
        transportOptions.connectTimeout(Duration.ofSeconds(1));
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Void> dial =
                    connectInBackground(transport(URI.create("ws://127.0.0.1:" + mute.getLocalPort())));

            try (Socket accepted = mute.accept()) {
                accepted.getInputStream().readAllBytes();
            }

            TransportException error = failureOf(TransportException.class, dial);
            assertThat(error.phase()).isEqualTo(Phase.CONNECT);
            assertThat(error).hasMessageContaining("connectTimeout").matches(AgentStoreException::retryable);
        }
    }

    @Test
    void closeEndsADial() {
        server.answerEverythingWith(new MockResponse.Builder()
                .onResponseStart(SocketEffect.Stall.INSTANCE)
                .build());
        CompletableFuture<Void> dial = connectInBackground(transport);
        await("it dials", () -> !server.requests().isEmpty());

        transport.close();

        assertThat(failureOf(TransportException.class, dial).phase()).isEqualTo(Phase.CLOSE);
    }

    @Test
    void pitfall12_aCloseFrameIsAnsweredFailsPendingCallsAndIsReportedOnce() {
        BlockingQueue<Seen> held = server.hold(READ);
        transport.connect();
        List<CompletableFuture<JsonNode>> pending =
                List.of(transport.request("item/list", NONE), transport.request("item/list", NONE));
        take(held);

        take(held).socket().close(1001, "going away");

        assertThat(pending)
                .allSatisfy(call -> assertThat(
                                failureOf(TransportException.class, call).retryable())
                        .isTrue());
        await("the close is answered", () -> server.sockets().isEmpty());
        transport.connect();
        assertThat(List.of(take(states), take(states), take(states)))
                .containsExactly(Transport.State.OPEN, Transport.State.CLOSED, Transport.State.OPEN);
    }

    @Test
    void neitherAFailedDialNorCloseIsALoss() {
        server.answerEverythingWith(new MockResponse.Builder().code(503).build());
        assertThat(failureOf(TransportException.class, transport::connect).retryable())
                .isTrue();
        server.answerEverythingWith(null);

        transport.connect();
        transport.close();
        transport.connect();

        assertThat(List.of(take(states), take(states))).containsOnly(Transport.State.OPEN);
    }

    @Test
    void closeClearsNotificationListenersAndAStaleSocketTouchesNothing() {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        CountDownLatch replaced = new CountDownLatch(1);
        BlockingQueue<Seen> arrived = new LinkedBlockingQueue<>();
        server.once(READ, request -> {
            arrived.add(request);
            await(replaced);
        });
        transport.onNotification(notification -> heard.add("old listener"));
        transport.connect();
        CompletableFuture<JsonNode> first = transport.request("item/list", NONE);
        Seen stale = take(arrived);
        BlockingQueue<Seen> held = server.hold(READ);

        transport.close();
        transport.connect();
        transport.onNotification(notification -> heard.add(notification.method()));
        CompletableFuture<JsonNode> second = transport.request("item/list", NONE);
        Seen fresh = take(held);
        stale.reply("'stale'");
        stale.frame("{'method':'stale'}");
        replaced.countDown();
        await("the old socket ends", () -> server.sockets().size() == 1);
        fresh.frame("{'method':'fresh'}");
        fresh.reply("'fresh'");

        assertThat(failureOf(TransportException.class, first).phase()).isEqualTo(Phase.CLOSE);
        assertThat(resultOf(second).asString()).isEqualTo("fresh");
        assertThat(take(heard)).isEqualTo("fresh");
        assertThat(heard).isEmpty();
    }

    @Test
    void notifySendsNoIdAndTheMethodStaysText() {
        BlockingQueue<Seen> held = server.hold("odd\"name");
        assertThatThrownBy(() -> transport.notify("early", NONE)).hasMessageContaining("not connected");
        transport.connect();

        transport.notify("odd\"name", json("{'a':1}"));

        assertThat(take(held))
                .matches(request -> request.id() == 0 && request.params().equals(json("{'a':1}")));
    }

    @Test
    void anErrorThatKillsTheReaderInsideOkHttpIsALoss() {
        transportOptions
                .heartbeat(Duration.ZERO)
                .okHttpClient(new OkHttpClient.Builder()
                        .addInterceptor(chain -> {
                            Response upgrade = chain.proceed(chain.request());
                            return upgrade.newBuilder()
                                    .socket(new FailingReads(upgrade.socket()))
                                    .build();
                        })
                        .build());
        Transport doomed = transport(server.url("ws"));
        doomed.onLifecycle(states::add);

        doomed.connect();

        assertThat(List.of(take(states), take(states))).containsExactly(Transport.State.OPEN, Transport.State.CLOSED);
    }

    @Test
    void aRequestWithoutAConnectionIsRetryable() {
        TransportException error = failureOf(TransportException.class, transport.request("item/create", NONE));

        assertThat(error.phase()).isEqualTo(Phase.SEND);
        assertThat(error.retryable()).isTrue();
    }

    @Test
    void aNotificationAfterALossIsRefused() {
        transport.connect();
        server.drop();
        assertThat(List.of(take(states), take(states))).containsExactly(Transport.State.OPEN, Transport.State.CLOSED);

        assertThat(failureOf(TransportException.class, () -> transport.notify("tick", NONE)))
                .hasMessage("tick was not sent: not connected");
        assertThat(failureOf(TransportException.class, transport.request("item/list", NONE)))
                .hasMessageContaining("not connected");
    }

    private record FailingReads(okio.Socket inner) implements okio.Socket {
        @Override
        public Source getSource() {
            return new ForwardingSource(inner.getSource()) {
                @Override
                public long read(Buffer sink, long byteCount) {
                    throw new OutOfMemoryError("thrown on purpose");
                }
            };
        }

        @Override
        public Sink getSink() {
            return inner.getSink();
        }

        @Override
        public void cancel() {
            inner.cancel();
        }
    }

    private static CompletableFuture<Void> connectInBackground(Transport transport) {
        return CompletableFuture.runAsync(transport::connect, task -> new Thread(task).start());
    }
}
