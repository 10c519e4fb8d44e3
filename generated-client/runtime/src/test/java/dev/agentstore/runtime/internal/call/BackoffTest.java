package dev.agentstore.runtime.internal.call;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackoffTest {
    private static final Duration SECOND = ofSeconds(1);

    @Test
    void doublesUpToTheCapHoweverManyFailures() {
        assertThat(Stream.of(1, 2, 3, 4, 5_000).map(new Backoff(SECOND, ofSeconds(5), 0)::after))
                .containsExactly(SECOND, ofSeconds(2), ofSeconds(4), ofSeconds(5), ofSeconds(5));
    }

    @Test
    void jitterOnlyShortensAndByNoMoreThanItsShare() {
        Backoff backoff = new Backoff(SECOND, SECOND, 0.25);
        List<Duration> waits =
                Stream.generate(() -> backoff.after(1)).limit(100).toList();

        assertThat(waits).allSatisfy(wait -> assertThat(wait).isBetween(Duration.ofMillis(750), SECOND));
        assertThat(waits.stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void refusesSettingsOutsideTheirRange() {
        assertThat(new Backoff(ZERO, ZERO, 1).after(1)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> new Backoff(SECOND, ZERO, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Backoff(ZERO, ZERO, Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> Durations.positive("wait", ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Durations.notNegative("wait", ofSeconds(-1)));
    }
}
