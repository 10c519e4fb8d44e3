package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

/** Makes {@code -Dfake.soak=1000000} calls over each transport, and checks that the heap does not grow with them. */
@EnabledIfSystemProperty(named = "fake.soak", matches = "\\d+")
@ExtendWith(FakeAppServerExtension.class)
class SoakTest {
    private static final int CALLS = Integer.getInteger("fake.soak", 0);
    private static final int WARM_UP = 20_000;

    @Test
    void overWebSocket(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        soak(server, () -> wire.call("skill/get", "{'skill_id':'cron'}"));
    }

    @Test
    void overHttp(FakeAppServer server) {
        Web web = new Web(server).shakeHands();
        soak(server, () -> web.get("/skills/cron"));
    }

    private static void soak(FakeAppServer server, Runnable call) {
        IntStream.range(0, WARM_UP).forEach(n -> call.run());
        long before = usedHeap();
        IntStream.range(0, CALLS).forEach(n -> call.run());
        long grown = usedHeap() - before;
        System.out.println("The heap grew by " + grown + " bytes in " + CALLS + " calls");
        assertThat(server.calls().count("skill/get")).isEqualTo(WARM_UP + CALLS);
        assertThat(grown).isLessThan(4_000_000);
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
