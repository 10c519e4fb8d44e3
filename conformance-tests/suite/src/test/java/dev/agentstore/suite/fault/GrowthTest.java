package dev.agentstore.suite.fault;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ten times the usual input costs about ten times as much. Allocation is the measure, since time depends on the load. */
class GrowthTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int PAGE = 200;

    private static final String ITEM = """
            {"id":"m/e#","marketplace_id":"m","marketplace_name":"Market","entry_name":"e#","kind":"skill",\
            "name":"Writer #","description":"Writes the weekly report","version":"1.0.0","source_kind":"git",\
            "installed":false,"update_available":false}""";
    private static final String EVENT = """
            {"run_id":"@","sequence":#,"event_type":"run.plan_changed","payload":{"intent":"more"}}""";

    @Test
    void searchingAStoreOf4380Items() {
        try (FakeAppServer server = FakeAppServer.start();
                AppServerClient client = Wire.HTTP.connect(server)) {
            checkLinear("store items", 438, count -> {
                server.on("store/list").replyUnchecked("{\"items\":" + array(ITEM, 1, count) + "}");
                // A blocking HTTP call does all its work on the caller's thread.
                long before = THREADS.getCurrentThreadAllocatedBytes();
                int found = client.store().search("weekly report").items().size();
                long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                assertThat(found).isEqualTo(count);
                return allocated;
            });
        }
    }

    @Test
    void followingARunOf100000Events() {
        checkLinear("run events", 10_000, count -> {
            try (Stage stage = new Stage();
                    AppServerClient client = Wire.WEB_SOCKET.connect(stage.server)) {
                String event = EVENT.replace("@", stage.runId);
                for (int first = 1; first < count; first += PAGE) {
                    stage.server.on("run/events").once().replyUnchecked(array(event, first, first + PAGE - 1));
                }
                Map<Long, Long> before = allocatedByThread();
                Map<Long, Long> after = new HashMap<>();
                try (EventSubscription<RunEvent> events = client.runs().follow(stage.runId)) {
                    for (int sequence = 1; sequence <= count; sequence++) {
                        assertThat(events.poll(Await.PATIENCE).orElseThrow().sequence() == sequence)
                                .isTrue();
                        if (sequence % 1_000 == 0) {
                            // Sampled on the way, because a thread's count goes when it ends.
                            after.putAll(allocatedByThread());
                        }
                    }
                }
                assertThat(stage.server.calls().count("run/events")).isBetween(1L, count / PAGE + 2L);
                after.replaceAll((thread, bytes) -> bytes - before.getOrDefault(thread, 0L));
                return after.values().stream().mapToLong(Long::longValue).sum();
            }
        });
    }

    private static void checkLinear(String what, int usual, IntToLongFunction bytesFor) {
        var unused = bytesFor.applyAsLong(usual); // Loads the classes.
        long small = bytesFor.applyAsLong(usual);
        long large = bytesFor.applyAsLong(10 * usual);
        System.out.printf(
                "Growth: %d %s allocate %d KiB, ten times as many %d KiB%n", usual, what, small >> 10, large >> 10);
        assertThat(large).isBetween(2 * small, 15 * small);
    }

    /** The client's workers and the reader of its socket. */
    private static Map<Long, Long> allocatedByThread() {
        Map<Long, Long> bytes = new HashMap<>();
        for (var thread : THREADS.getThreadInfo(THREADS.getAllThreadIds())) {
            if (thread != null && thread.getThreadName().matches("agent-store-.*|OkHttp (WebSocket )?http.*")) {
                long allocated = THREADS.getThreadAllocatedBytes(thread.getThreadId());
                if (allocated > 0) {
                    bytes.put(thread.getThreadId(), allocated);
                }
            }
        }
        return bytes;
    }

    private static String array(String template, int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(n -> template.replace("#", Integer.toString(n)))
                .collect(joining(",", "[", "]"));
    }
}
