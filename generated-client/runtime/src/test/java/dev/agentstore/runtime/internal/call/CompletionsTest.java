package dev.agentstore.runtime.internal.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

/** A worker that the test has not run yet stands for one that a continuation blocks. */
class CompletionsTest {
    private final Queue<Runnable> workers = new ArrayDeque<>();
    private final Watchdog watchdog = new Watchdog(neverRun -> {});
    private final Completions completions = new Completions(workers::add, watchdog);
    private final List<Integer> completed = new ArrayList<>();

    private void complete(int... numbers) {
        for (int number : numbers) {
            completions.execute(() -> completed.add(number));
        }
    }

    @Test
    void oneWorkerCompletesAllInOrderAndThenNeedsNoWatching() {
        complete(1, 2, 3);
        assertThat(watchdog.watches()).containsExactly(completions);
        workers.remove().run();

        assertThat(completed).containsExactly(1, 2, 3);
        assertThat(workers).isEmpty();
        assertThat(completions.check(0)).isFalse();
        assertThat(watchdog.watches()).isEmpty();

        complete(4);
        assertThat(workers).hasSize(1);
    }

    @Test
    void workersDoubleWhileTheQueueStandsStillButNeverOutnumberIt() {
        complete(1, 2, 3);
        List<Integer> started = new ArrayList<>();
        for (int check = 0; check < 3; check++) {
            assertThat(completions.check(0)).isTrue();
            started.add(workers.size());
        }

        assertThat(started).containsExactly(1, 1 + 2, 1 + 2 + 3);
        workers.remove().run();
        assertThat(completed).as("a worker that was left behind retires").isEmpty();
        workers.forEach(Runnable::run);
        assertThat(completed).containsExactly(1, 2, 3);
    }
}
