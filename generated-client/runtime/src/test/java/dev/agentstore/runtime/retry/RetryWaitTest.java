package dev.agentstore.runtime.retry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetryWaitTest {
    private final TransportException failure = new TransportException(Phase.CONNECT, true, "down", null);
    private final RetryPolicy.Builder policy = RetryPolicy.builder().jitter(0);
    private final List<Long> attempts = new ArrayList<>();

    private void retryInVain() {
        assertThatThrownBy(() -> Retry.withRetry(policy.build(), () -> {
                    attempts.add(System.nanoTime());
                    throw failure;
                }))
                .isSameAs(failure);
    }

    @Test
    void theNextAttemptWaitsForItsDelay() {
        policy.maxAttempts(2).baseDelay(Duration.ofMillis(100));
        retryInVain();

        assertThat(Duration.ofNanos(attempts.get(1) - attempts.get(0))).isGreaterThan(Duration.ofMillis(90));
    }

    @Test
    void noAttemptFollowsADelayThatWouldPassTheDeadline() {
        policy.baseDelay(Duration.ofSeconds(2)).deadline(Duration.ofSeconds(1));
        retryInVain();

        assertThat(attempts).hasSize(1);
    }

    @Test
    void noAttemptFollowsAnInterruptedWait() {
        policy.onRetry(failed -> Thread.currentThread().interrupt());
        retryInVain();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(attempts).hasSize(1);
        assertThat(failure.getSuppressed()).singleElement().isInstanceOf(InterruptedException.class);
    }
}
