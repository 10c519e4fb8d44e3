package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

/** Makes {@code -Dfake.soak=1000000} calls, a tenth as many over HTTP, and checks that the heap does not grow. */
@EnabledIfSystemProperty(named = "fake.soak", matches = "\\d+")
@ExtendWith(FakeAppServerExtension.class)
class SoakTest {
    private static final int CALLS = Integer.getInteger("fake.soak", 0);
    private static final int BATCH = 100;

    /** Enough to fill the call log. */
    private static final int WARM_UP = 11_000;

    @Test
    void overWebSocket(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        soak(server, CALLS, () -> {
            IntStream.range(0, BATCH).forEach(n -> wire.send("ping", "{}"));
            IntStream.range(0, BATCH).forEach(n -> wire.nextFrame());
        });
    }

    @Test
    void overHttp(FakeAppServer server) {
        Web web = new Web(server).shakeHands();
        soak(server, CALLS / 10, () -> IntStream.range(0, BATCH).forEach(n -> web.post("/ping", "")));
    }

    private static void soak(FakeAppServer server, int calls, Runnable batch) {
        IntStream.range(0, WARM_UP / BATCH).forEach(n -> batch.run());
        long before = usedHeap();
        IntStream.range(0, calls / BATCH).forEach(n -> batch.run());
        long grown = usedHeap() - before;
        System.out.println("The heap grew by " + grown + " bytes in " + calls + " calls");
        assertThat(server.calls().count("ping")).isEqualTo(WARM_UP + calls / BATCH * BATCH);
        // One object kept per call would make 16 MB in a million calls.
        assertThat(grown).isLessThan(8_000_000);
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
