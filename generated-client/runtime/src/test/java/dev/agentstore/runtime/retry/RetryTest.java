package dev.agentstore.runtime.retry;

import static dev.agentstore.runtime.testing.Api.KEYED;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SAME;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Attempts;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RetryTest extends OverLoopback {
    private final List<FailedAttempt> retries = new ArrayList<>();
    private final RetryPolicy.Builder policy =
            RetryPolicy.builder().baseDelay(Duration.ZERO).onRetry(retries::add);

    @BothTransports
    void aReadIsRepeatedUntilItSucceeds(String scheme) {
        server.once(READ, request -> request.fail("internal_error", true));
        Session session = connect(scheme);

        assertThat(retry(() -> session.callAsync(READ, NONE).join())).isEqualTo(NONE);

        assertThat(retries)
                .singleElement()
                .matches(failed -> failed.number() == 1 && failed.error().code().equals("internal_error"));
    }

    @BothTransports
    void defect18_aWriteThatMayHaveRunIsNeverResent(String scheme) {
        Session session = connect(scheme);
        policy.retryIf(error -> true);

        for (MethodDescriptor<JsonNode, JsonNode> write : List.of(WRITE, SAME, KEYED)) {
            server.on(write, request -> server.drop());
            TransportException error = failureOf(
                    TransportException.class,
                    () -> retry(() -> reconnected(session).call(write, json("{'id':'a'}"))));

            assertThat(error.retryable()).isFalse();
            assertThat(error).hasMessageContaining("outcome is unknown").matches(AgentStoreException::outcomeUnknown);
            assertThat(server.seen(write)).hasSize(1);
        }
    }

    @BothTransports
    void defect18_anInternalErrorDoesNotRepeatAWrite(String scheme) {
        server.on(WRITE, request -> request.fail("internal_error", true));
        Session session = connect(scheme);

        assertThat(failureOf(AppServerException.class, () -> retry(() -> session.call(WRITE, NONE)))
                        .outcomeUnknown())
                .isTrue();

        assertThat(server.seen(WRITE)).hasSize(1);
    }

    @BothTransports
    void aKeyedWriteIsResentWithItsKey(String scheme) {
        server.once(KEYED, request -> server.drop());
        Session session = connect(scheme);

        retry(() -> reconnected(session).call(KEYED, json("{'key':'k'}")));

        assertThat(server.seen(KEYED))
                .extracting(Seen::params)
                .containsExactly(json("{'key':'k'}"), json("{'key':'k'}"));
    }

    @Test
    void defect18_aFreshKeyForEachAttemptIsRefused() {
        server.once(KEYED, request -> server.drop());
        Session session = connect("ws");

        ProtocolException error = failureOf(
                ProtocolException.class,
                () -> retry(() -> reconnected(session).call(KEYED, json("{'key':'" + UUID.randomUUID() + "'}"))));

        assertThat(error).hasMessageContaining("outside withRetry").matches(AgentStoreException::outcomeUnknown);
        assertThat(server.seen(KEYED)).hasSize(1);
    }

    @Test
    void anAttemptMayGoOnToNewKeysOnceItHasRepeatedTheOldOnes() {
        server.once(READ, request -> request.fail("internal_error", true));
        Session session = connect("ws");

        retry(() -> List.of(
                session.call(KEYED, json("{'key':'a'}")),
                session.call(READ, NONE),
                session.call(KEYED, json("{'key':'b'}"))));

        assertThat(server.seen(KEYED))
                .extracting(request -> request.params().get("key").asString())
                .containsExactly("a", "a", "b");
    }

    @Test
    void aFailedReadDoesNotRepeatTheWriteBeforeItEvenFromANestedRetry() {
        server.on(READ, request -> request.fail("internal_error", true));
        Session session = connect("ws");

        AppServerException error = failureOf(
                AppServerException.class,
                () -> retry(() -> session.call(READ, retry(() -> session.call(WRITE, NONE)))));

        assertThat(server.seen(WRITE)).hasSize(1);
        assertThat(error.getSuppressed()[0]).hasMessageContaining("item/create");
    }

    @Test
    void aWriteThatWasNeverSentIsRepeated() {
        Session session = session(server.url("ws"));
        policy.onRetry(failed -> session.connect());

        assertThat(retry(() -> session.call(WRITE, NONE))).isEqualTo(NONE);
    }

    @Test
    void aWriteThatWasRefusedForGoodIsRepeatedOnRequest() {
        server.once(WRITE, request -> request.fail("conflict", false));
        Session session = connect("ws");
        policy.retryIf(error -> error.code().equals("conflict"));

        assertThat(retry(() -> session.call(WRITE, NONE))).isEqualTo(NONE);
    }

    @Test
    void anUnknownOutcomeIsNotHiddenByLaterAttemptsThatSentNothing() {
        server.once(KEYED, request -> server.drop());
        Session session = connect("ws");

        TransportException error =
                failureOf(TransportException.class, () -> retry(() -> session.call(KEYED, json("{'key':'k'}"))));

        assertThat(retries).hasSize(2);
        assertThat(error.outcomeUnknown()).isTrue();
        assertThat(error.getSuppressed()[0]).hasMessageContaining("was not sent");
    }

    @Test
    void delaysDoubleUpToTheMaximumLessJitter() {
        policy.maxAttempts(5)
                .baseDelay(Duration.ofMillis(1))
                .maxDelay(Duration.ofMillis(5))
                .jitter(0.2);

        failureOf(AppServerException.class, () -> retry(RetryTest::failForNow));

        assertThat(retries)
                .extracting(FailedAttempt::delay)
                .zipSatisfy(
                        List.of(1L, 2L, 4L, 5L),
                        (delay, millis) -> assertThat(delay.toNanos()).isBetween(millis * 799_999, millis * 1_000_000));
    }

    @Test
    void otherErrorsAreNotRetried() {
        for (RuntimeException error :
                List.of(new AppServerException("conflict", "no", false), new IllegalStateException())) {
            assertThatThrownBy(() -> retry(() -> {
                        throw error;
                    }))
                    .isSameAs(error);
        }
        assertThat(retries).isEmpty();
    }

    @Test
    void defect19_theDeadlineBoundsWaitsAndCalls() {
        server.hold(READ);
        Session session = connect("ws");
        policy.deadline(SHORT).baseDelay(Duration.ofHours(1)).maxDelay(Duration.ofHours(1));

        assertThat(failureOf(RequestTimeoutException.class, () -> retry(() -> session.call(READ, NONE)))
                        .timeout())
                .isLessThanOrEqualTo(SHORT);
        assertThat(retries).isEmpty();
    }

    @Test
    void defect19_anInterruptEndsTheWait() {
        policy.baseDelay(Duration.ofHours(1))
                .maxDelay(Duration.ofHours(1))
                .onRetry(failed -> Thread.currentThread().interrupt());

        assertThatThrownBy(() -> retry(RetryTest::failForNow)).isInstanceOf(AppServerException.class);

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> RetryPolicy.builder().maxAttempts(0)).hasMessageContaining("maxAttempts");
        assertThatThrownBy(() -> RetryPolicy.builder().jitter(Double.NaN).build())
                .hasMessageContaining("jitter");
        assertThatThrownBy(() -> RetryPolicy.builder().maxDelay(Duration.ZERO).build())
                .hasMessageContaining("maxDelay");
    }

    @Test
    void aKeyMadeWithinTheAttemptLetsNoRetryRepeatTheWrite() {
        server.on(KEYED, request -> request.fail("internal_error", true));
        Session session = connect("ws");

        failureOf(
                AppServerException.class,
                () -> retry(() -> session.call(KEYED, json("{'key':'" + Attempts.newKey() + "'}"))));

        assertThat(retries).isEmpty();
        assertThat(server.seen(KEYED).get(0).params().path("key").asString()).isNotBlank();
    }

    private <T> T retry(Supplier<T> operation) {
        return Retry.withRetry(policy.build(), operation);
    }

    private static Session reconnected(Session session) {
        session.connect();
        return session;
    }

    private static Object failForNow() {
        throw new AppServerException("runtime_unavailable", "not yet", true);
    }
}
