package dev.agentstore.client.run;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.event.MemoryTransport;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.model.RunEvent;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** What a run's subscription makes of exact sequences of notifications. */
@Timeout(120)
class RunOrderTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private final MemoryTransport wire = new MemoryTransport();
    private final AtomicLong stored = new AtomicLong();
    private final AtomicLong fetched = new AtomicLong();
    private volatile String status = "running";
    private Runs runs;

    @BeforeEach
    void connect() {
        wire.on("run/events", this::page);
        wire.on(
                "run/get",
                params -> "{'run_id':'r','status':'" + status + "','version':1,'summary':null,"
                        + "'output_files':[],'preset_revision':null,'content_digest':null}");
        runs = new Runs(rig.over(wire));
    }

    @Test
    void defect02_aResyncDuringAFetchGetsOneMore() {
        EventSubscription<RunEvent> events = caughtUp();
        CompletableFuture<Void> release = new CompletableFuture<>();
        wire.on("run/events", params -> {
            String page = page(params);
            release.join();
            return page;
        });
        List<ResyncCause> causes = new CopyOnWriteArrayList<>();
        events.onResync(causes::add);
        lag();
        eventually(() -> assertThat(wire.count("run/events")).isEqualTo(2));
        stored.set(2);
        lag();
        eventually(() -> assertThat(causes).containsExactly(ResyncCause.LAGGED, ResyncCause.LAGGED));
        release.complete(null);

        assertThat(take(events, 2)).containsExactly(1L, 2L);
    }

    @Test
    void defect03_aHundredThousandEventsAreEachFetchedOnce() {
        stored.set(100_000);
        status = "completed";
        long expected = 0;
        for (RunEvent event : runs.follow("r")) {
            assertThat(event.sequence()).isEqualTo(++expected);
        }
        assertThat(expected).isEqualTo(100_000);
        assertThat(fetched).hasValue(100_000);
        assertThat(wire.count("run/events")).isLessThan(510);
    }

    @Test
    void defect04_aHoleIsFilledBeforeWhatFollowsIt() {
        EventSubscription<RunEvent> events = caughtUp();
        stored.set(4);
        LongStream.of(1, 4, 1, 3).forEach(this::push);
        assertThat(take(events, 4)).containsExactly(1L, 2L, 3L, 4L);

        push(stored.incrementAndGet());
        assertThat(take(events, 1)).containsExactly(5L);
    }

    @Test
    void defect06_aStandInIsReplacedByTheRealEvent() {
        EventSubscription<RunEvent> events = caughtUp();
        stored.set(1);
        wire.push("event", "{'run_id':'r','sequence':1,'event_type':'run.resync_required','payload':{}}");
        assertThat(Rig.next(events)).isInstanceOf(RunEvent.TaskUpdated.class);
    }

    @Test
    void aSlowConsumerCostsABoundedQueueAndLosesNothing() {
        EventSubscription<RunEvent> events = caughtUp();
        stored.set(20_000);
        LongStream.rangeClosed(1, 20_000).forEach(this::push);
        EventSubscription<RunEvent> witness = runs.follow("r", 20_000);
        eventually(() -> assertThat(wire.count("run/get")).isGreaterThan(1));
        push(stored.incrementAndGet());
        Rig.next(witness);

        assertThat(take(events, 20_001))
                .isEqualTo(LongStream.rangeClosed(1, 20_001).boxed().toList());
        assertThat(fetched).as("what did not fit came from the store").hasValueGreaterThan(15_000);
    }

    @Test
    void aStormOfLossesDuplicatesAndReorderingChangesNothing() {
        EventSubscription<RunEvent> events = runs.follow("r");
        CompletableFuture<List<Long>> seen =
                Rig.inBackground(() -> events.stream().map(RunEvent::sequence).toList());
        Random random = new Random(7);
        while (stored.get() < 5_000) {
            long newest = stored.incrementAndGet();
            switch (random.nextInt(20)) {
                case 0 -> lag();
                case 1 -> push(1 + random.nextLong(newest));
                default -> push(newest);
            }
        }
        status = "failed";
        lag();
        assertThat(seen.join())
                .isEqualTo(LongStream.rangeClosed(1, 5_000).boxed().toList());
    }

    @Test
    void followingFromPastTheEndOfAFinishedRunEnds() {
        stored.set(3);
        status = "cancelled";
        assertThat(runs.follow("r", 1).stream().map(RunEvent::sequence)).containsExactly(2L, 3L);
        assertThat(runs.follow("r", 3).stream()).isEmpty();
    }

    @Test
    void theEventsOfARunThatNeedsRecoveryEnd() {
        EventSubscription<RunEvent> events = caughtUp();
        stored.set(1);
        status = "recovery_required";
        lag();

        assertThat(take(events, 1)).containsExactly(1L);
        assertThat(events.poll(Rig.PATIENCE)).isEmpty();
        assertThat(events.isEnded()).isTrue();
    }

    /** The event says only "paused". */
    @Test
    void aPauseThatLeavesTheRunInNeedOfRecoveryEndsItsEvents() {
        EventSubscription<RunEvent> events = caughtUp();
        stored.set(1);
        status = "recovery_required";
        wire.push(
                "event", "{'run_id':'r','sequence':1,'event_type':'run.status_changed','payload':{'status':'paused'}}");

        assertThat(take(events, 1)).containsExactly(1L);
        assertThat(events.poll(Rig.PATIENCE)).isEmpty();
        assertThat(events.isEnded()).isTrue();
    }

    @Test
    void anEventThatCannotBeFetchedIsAnErrorUntilRearmed() {
        EventSubscription<RunEvent> events = caughtUp();
        push(2);
        assertThatThrownBy(() -> Rig.next(events)).hasMessageContaining("announced event 2");

        stored.set(2);
        events.rearm();
        assertThat(take(events, 2)).containsExactly(1L, 2L);
    }

    private EventSubscription<RunEvent> caughtUp() {
        EventSubscription<RunEvent> events = runs.follow("r");
        eventually(() -> assertThat(wire.count("run/get")).isOne());
        return events;
    }

    private String page(JsonNode params) {
        long after = params.get("after_sequence").asLong();
        long last =
                Math.min(stored.get(), after + Math.min(200, params.get("limit").asLong()));
        fetched.addAndGet(Math.max(0, last - after));
        return LongStream.rangeClosed(after + 1, last)
                .mapToObj(RunOrderTest::event)
                .collect(Collectors.joining(",", "[", "]"));
    }

    private void push(long sequence) {
        wire.push("event", event(sequence));
    }

    private void lag() {
        wire.push("run/resync-required", "{'run_ids':['r'],'reason':'event_stream_lagged'}");
    }

    private static String event(long sequence) {
        return "{'run_id':'r','sequence':" + sequence + ",'event_type':'task.updated','payload':{}}";
    }

    private static List<Long> take(EventSubscription<RunEvent> events, int count) {
        return Stream.generate(() -> Rig.next(events).sequence()).limit(count).toList();
    }
}
