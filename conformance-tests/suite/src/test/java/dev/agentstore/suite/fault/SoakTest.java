package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One long-lived client keeps a flat heap. {@code -Dsoak.calls=1000000} is the full soak; each call brings ten events. */
class SoakTest {

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void theHeapStaysFlat() throws Exception {
        try (ChildJvm child = new ChildJvm(Soak.class, System.getProperty("soak.calls", "10000"))) {
            child.checkSucceedsWithin(Duration.ofHours(1));
            System.out.print(child.output());
        }
    }

    /** The fake shares the heap, so a leak of its own would count too. */
    static final class Soak {
        private static final int CALLS_PER_ROUND = 1_000;
        private static final int EVENTS_PER_ROUND = 10_000;
        private static final long NOISE_KIB = 1_024;

        private Soak() {}

        public static void main(String[] args) {
            long rounds = Long.parseLong(args[0]) / CALLS_PER_ROUND;
            try (FakeAppServer server = FakeAppServer.start();
                    AppServerClient socket = Wire.WEB_SOCKET.connect(server);
                    AppServerClient http = Wire.HTTP.connect(server)) {
                server.on("skill/list").replyJson("[]");
                String id = socket.conversations().create().conversationId();
                AtomicLong deltas = new AtomicLong();
                socket.conversations().follow(id).onEvent(event -> {
                    if (event instanceof ChatEvent.Delta && event.sequence() == deltas.get() + 1) {
                        deltas.incrementAndGet();
                    }
                });
                List<Long> heap = new ArrayList<>();
                for (long round = 1; round <= rounds; round++) {
                    long last = round * EVENTS_PER_ROUND;
                    try (ConversationSubscription shortLived =
                            socket.conversations().follow(id)) {
                        shortLived.onEvent(event -> {});
                        for (long sequence = last - EVENTS_PER_ROUND + 1; sequence <= last; sequence++) {
                            server.pushFrame(Wire.delta(id, sequence, "word "));
                        }
                        makeCalls(socket, http);
                        Await.until(() -> assertThat(deltas).hasValue(last));
                    }
                    server.calls().clear();
                    if (round % (rounds / 10) == 0) {
                        heap.add(liveHeapKib());
                    }
                }
                System.out.printf(
                        "Soak: %d calls, %d events; KiB in use after each tenth: %s%n",
                        rounds * CALLS_PER_ROUND, deltas.get(), heap);
                assertThat(heap.get(heap.size() - 1) - heap.get(1)).isLessThan(NOISE_KIB);
            }
        }

        private static void makeCalls(AppServerClient socket, AppServerClient http) {
            for (int i = 0; i < 10; i++) {
                http.skills().list();
                socket.skills().list();
                assertThatThrownBy(() -> socket.skills().get("missing")).isInstanceOf(AppServerException.class);
            }
            Stream.generate(socket.async().skills()::list)
                    .limit(CALLS_PER_ROUND - 30)
                    .toList()
                    .forEach(CompletableFuture::join);
        }

        private static long liveHeapKib() {
            ManagementFactory.getMemoryMXBean().gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024;
        }
    }
}
