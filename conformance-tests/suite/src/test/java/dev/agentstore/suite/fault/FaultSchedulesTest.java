package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Seeded schedules of calls and faults over real sockets. {@code -Dfaults.schedules}, {@code -Dfaults.seed} and
 * {@code -Dfaults.parallel} set the campaign. A seed fixes the steps but not the timing of threads, so a failing
 * schedule is reported whole and not shrunk.
 */
class FaultSchedulesTest {
    private static final int SCHEDULES = Integer.getInteger("faults.schedules", 60);
    private static final int PARALLEL = Integer.getInteger("faults.parallel", 10);
    private static final int PER_STAGE = 3;

    /** Well short of the 30 s for which an open client keeps an idle thread. */
    private static final Duration THREAD_PATIENCE = Duration.ofSeconds(15);

    private final Leftovers.Threads threads = new Leftovers.Threads();
    private final List<Stage> stages =
            Stream.generate(Stage::new).limit(PARALLEL).toList();
    private final ExecutorService pool = Executors.newFixedThreadPool(PARALLEL);
    private final Tally tally = new Tally();

    @Property(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    @AddLifecycleHook(Campaign.class)
    void theGuaranteesHoldUnderEverySchedule(@ForAll("rounds") List<List<Schedule>> round) {
        List<CompletableFuture<Void>> trials = IntStream.range(0, PARALLEL)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> round.get(n).forEach(schedule -> Trial.run(stages.get(n), schedule, tally)), pool))
                .toList();
        assertThat(trials.stream()
                        .map(trial -> trial.handle((none, failure) -> failure).join()))
                .filteredOn(failure -> failure != null)
                .isEmpty();
        threads.checkAllEnded(THREAD_PATIENCE);
    }

    @Provide
    Arbitrary<List<List<Schedule>>> rounds() {
        return Schedule.any().list().ofSize(PER_STAGE).list().ofSize(PARALLEL);
    }

    @AfterProperty
    void somethingHappened() {
        pool.shutdown();
        stages.forEach(Stage::close);
        System.out.println("Fault schedules: " + tally);
        assertThat(List.of("calls: answered", "calls: TransportException", "outages", "run events"))
                .allMatch(what -> tally.count(what) > 0);
    }

    static final class Campaign implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws Throwable {
            int perRound = PARALLEL * PER_STAGE;
            context.attributes().setTries((SCHEDULES + perRound - 1) / perRound);
            context.attributes().setSeed(System.getProperty("faults.seed", "1"));
            return property.execute();
        }
    }
}
