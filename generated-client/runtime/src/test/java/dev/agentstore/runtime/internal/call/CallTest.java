package dev.agentstore.runtime.internal.call;

import static dev.agentstore.runtime.testing.Api.KEYED;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The races that end a call, each played out in one order. */
class CallTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final Calls calls = new Calls(new Limits(32, 32, 4, 1), new Timeouts(TIMEOUT, TIMEOUT));
    private final List<String> happened = new ArrayList<>();

    @AfterEach
    void endCalls() {
        calls.close();
    }

    private Call<JsonNode> start(MethodDescriptor<JsonNode, JsonNode> method, String params) {
        return calls.start(method, json(params), "r1", TIMEOUT);
    }

    private static AgentStoreException lose(Call<?> call) {
        call.lose(Phase.CLOSE, true, "gone", null);
        return failureOf(AgentStoreException.class, call::await);
    }

    @Test
    void aCallThatHasEndedIsNeverSent() {
        Call<JsonNode> call = start(WRITE, "{}");
        AgentStoreException error = lose(call);

        assertThat(call.markSent()).isFalse();
        assertThat(call.isSent()).isFalse();
        assertThat(call.mayTakeEffect()).isFalse();
        assertThat(error).hasMessage("item/create was not sent: gone").returns(true, AgentStoreException::retryable);
    }

    @Test
    void onlyAnOpenCallCanTurnOutNotToHaveBeenSent() {
        Call<JsonNode> turnedAway = start(WRITE, "{}");
        Call<JsonNode> reported = start(WRITE, "{}");
        turnedAway.markSent();
        reported.markSent();
        lose(reported);
        turnedAway.markUnsent();
        reported.markUnsent();

        assertThat(lose(turnedAway).outcomeUnknown()).isFalse();
        assertThat(reported.isSent()).isTrue();
        assertThat(reported.mayTakeEffect()).isTrue();
    }

    @Test
    void aBlankKeyMakesNoWriteSafeToResend() {
        assertThat(List.of("{'key':'k'}", "{'key':' '}", "{'key':1}", "{}"))
                .map(params -> {
                    Call<JsonNode> call = start(KEYED, params);
                    call.markSent();
                    return lose(call).retryable();
                })
                .containsExactly(true, false, false, false);
    }

    @Test
    void theFirstEndStands() {
        Call<JsonNode> answered = start(READ, "{}");
        answered.onFailure(() -> happened.add("released"));
        answered.succeed(json("1"));
        answered.succeed(json("2"));
        answered.interrupt();

        assertThat(answered.isDone()).isTrue();
        assertThat(answered.awaitEnd()).isTrue();
        assertThat(resultOf(answered.future(null))).isEqualTo(json("1"));
        assertThat(happened).isEmpty();
    }

    @Test
    void whatACallHoldsIsReleasedBeforeOrAfterItFails() {
        Call<JsonNode> call = start(READ, "{}");
        call.onFailure(() -> happened.add("before"));
        call.future(null).cancel(true);
        call.onFailure(() -> happened.add("after"));

        assertThat(happened).containsExactly("before", "after");
        assertThat(call.awaitEnd()).isFalse();
        assertThat(calls.watchdog().watches()).doesNotContain(call);
    }

    @Test
    void aCallTimesOutAtItsDeadlineAndNotBefore() {
        long before = System.nanoTime();
        Call<JsonNode> call = start(READ, "{}");

        assertThat(call.check(before + TIMEOUT.toNanos() - 1)).isTrue();
        assertThat(call.isDone()).isFalse();
        call.check(System.nanoTime() + TIMEOUT.toNanos());
        assertThat(call.isDone()).isTrue();
        assertThatThrownBy(call::await).isInstanceOf(RequestTimeoutException.class);
    }

    @Test
    void paramsOfExactlyTheLimitPass() {
        assertThat(start(READ, "'" + "é".repeat(15) + "'").params().size()).isEqualTo(32);
        assertThatThrownBy(() -> start(READ, "'x" + "é".repeat(15) + "'")).hasMessageContaining("33 bytes");
    }

    @Test
    void aRefusedCallTakesNoRoom() {
        Call<JsonNode> first = start(READ, "{}");
        for (int i = 0; i < 3; i++) {
            start(READ, "{}");
        }
        assertThatThrownBy(() -> start(READ, "{}")).hasMessageContaining("maxPendingCalls");
        lose(first);

        assertThat(start(READ, "{}").isDone()).isFalse();
    }

    @Test
    void aGateKeepsToItsWidthAndSkipsCallsThatEndedWhileWaiting() {
        Queue<Runnable> workers = new ArrayDeque<>();
        Gate gate = new Gate(workers::add, 1);
        Call<JsonNode> abandoned = start(READ, "{}");
        gate.enter(start(READ, "{}"), () -> happened.add("first"));
        gate.enter(abandoned, () -> happened.add("abandoned"));
        gate.enter(start(READ, "{}"), () -> happened.add("third"));
        lose(abandoned);

        assertThat(workers).hasSize(1);
        workers.remove().run();
        gate.enter(start(READ, "{}"), () -> happened.add("later"));
        workers.remove().run();
        assertThat(happened).containsExactly("first", "third", "later");
    }

    @Test
    void callsThatHaveEndedDoNotCountTowardsThePendingBytes() {
        Calls roomy = new Calls(new Limits(2 << 20, 32, 4, 1), new Timeouts(TIMEOUT, TIMEOUT));
        JsonNode mebibyte = json("'" + "x".repeat(1 << 20) + "'");

        for (int i = 0; i <= Limits.PENDING_BYTES >> 20; i++) {
            Call<JsonNode> call = roomy.start(READ, mebibyte, "r1", TIMEOUT);
            assertThat(call.isDone()).isFalse();
            call.interrupt();
        }
        roomy.close();
    }

    @Test
    void aRetryLetsGoOfItsThreadWhenItEnds() {
        try (Attempts outer = Attempts.begin(TIMEOUT)) {
            Attempts.begin(TIMEOUT).close();

            assertThat(Attempts.current()).isSameAs(outer);
        }
        assertThat(Attempts.current()).isNull();
    }
}
