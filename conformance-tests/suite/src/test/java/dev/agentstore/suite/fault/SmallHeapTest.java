package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The default limits, met through the generated client in a heap of 256 MB that the fake shares. */
class SmallHeapTest {
    private static final int MIB = 1 << 20;

    @Test
    void eachRefusalNamesItsLimitAndABlockedListenerCostsBoundedMemory() throws Exception {
        try (ChildJvm child = new ChildJvm(PastTheLimits.class)) {
            child.checkSucceedsWithin(Duration.ofMinutes(4));
        }
    }

    static final class PastTheLimits {
        private PastTheLimits() {}

        public static void main(String[] args) {
            try (FakeAppServer server = FakeAppServer.start();
                    AppServerClient socket = Wire.WEB_SOCKET.connect(server);
                    AppServerClient http = Wire.HTTP.connect(server)) {
                server.on("skill/list").replyJson("[]");
                for (AppServerClient client : List.of(socket, http)) {
                    checkRefused(() -> client.runs().steer("r", "x".repeat(10 * MIB), 1), "maxRequestBytes");
                    assertThat(client.skills().list()).isEmpty();
                }
                server.on("skill/list").once().replyUnchecked("[" + " ".repeat(16 * MIB) + "]");
                checkRefused(http.skills()::list, "maxReplyBytes");
                assertThat(http.skills().list()).isEmpty();

                tooManyCalls(server, socket);
                floodPastABlockedListener(server, socket);
            }
        }

        private static void tooManyCalls(FakeAppServer server, AppServerClient client) {
            Gate gate = server.on("skill/list").once().hold();
            var patient = client.withTimeout(Duration.ofMinutes(3)).async().skills();
            List<? extends CompletableFuture<?>> waiting =
                    Stream.generate(patient::list).limit(10_000).toList();

            checkRefused(client.skills()::list, "maxPendingCalls");
            gate.release();
            waiting.forEach(CompletableFuture::join);
        }

        /** The deltas add up to more than the heap. */
        private static void floodPastABlockedListener(FakeAppServer server, AppServerClient client) {
            int count = 5_000;
            String text = "x".repeat(60_000);
            String id = client.conversations().create().conversationId();
            Semaphore blocked = new Semaphore(0);
            AtomicLong last = new AtomicLong();
            AtomicLong lossesReported = new AtomicLong();
            client.conversations().follow(id).onEvent(event -> {
                blocked.acquireUninterruptibly();
                blocked.release();
                last.accumulateAndGet(event.sequence(), Math::max);
                if (event.equals(new ChatEvent.Resync(ResyncCause.OVERFLOW))) {
                    lossesReported.incrementAndGet();
                }
            });
            for (int sequence = 1; sequence <= count; sequence++) {
                server.pushFrame(Wire.delta(id, sequence, text));
            }
            assertThat(client.skills().list()).isEmpty();

            blocked.release();
            awaitEndOfFlood(server, client);
            server.pushFrame(Wire.delta(id, count + 1, "last"));
            Await.until(() -> assertThat(last).hasValue(count + 1));
            assertThat(lossesReported).hasPositiveValue();
        }

        /** A reply overtakes the queued events, and until those are through, a full queue rightly drops new ones. */
        private static void awaitEndOfFlood(FakeAppServer server, AppServerClient client) {
            String id = client.conversations().create().conversationId();
            try (ConversationSubscription probes = client.conversations().follow(id)) {
                probes.onEvent(event -> {});
                Await.until(() -> {
                    server.pushFrame(Wire.delta(id, 1, "probe"));
                    assertThat(probes.lastSequence()).isOne();
                });
            }
        }

        private static void checkRefused(ThrowingCallable call, String limit) {
            assertThatThrownBy(call)
                    .hasMessageContaining(limit)
                    .isInstanceOfSatisfying(
                            ProtocolException.class,
                            e -> assertThat(e.kind()).isEqualTo(ProtocolException.Kind.LIMIT_EXCEEDED));
        }
    }
}
