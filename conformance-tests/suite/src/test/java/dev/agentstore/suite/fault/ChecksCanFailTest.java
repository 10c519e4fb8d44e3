package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.protocol.model.RunCancelParams;
import dev.agentstore.suite.fault.Step.Kind;
import dev.agentstore.suite.fault.Step.Style;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Breaks each guarantee behind the client's back, to show that the schedules' checks would notice. */
class ChecksCanFailTest {
    private static final Duration BRIEF = Duration.ofMillis(300);

    private final Stage stage = new Stage();
    private final Tally tally = new Tally();
    private final Trial trial = new Trial(stage, Schedule.Setup.RECONNECTING_WEB_SOCKET, Await.PATIENCE, tally);

    @AfterEach
    void close() {
        trial.close();
        stage.close();
    }

    @Test
    void aCallThatDoesNotEnd() {
        stage.mishandle(Kind.READ, Step.Mishap.NEVER);
        start(Kind.READ);

        assertThatThrownBy(() -> trial.calls.checkEachEndsWithItsOwnReply(Duration.ZERO, tally))
                .hasMessageContaining("ends");
        assertThatThrownBy(() -> trial.calls.checkEachEndedOnce(Duration.ZERO)).hasMessageContaining("ends of each");
    }

    @Test
    void anotherCallsReply() {
        stage.server.on(Kind.READ.method).reply(Stage.reply(Kind.READ, "another"));
        start(Kind.READ);

        assertThatThrownBy(() -> trial.check(Await.PATIENCE)).hasMessageContaining("the own reply");
    }

    @Test
    void anUnsafeWriteSentTwice() {
        trial.client.runs().steer(start(Kind.UNSAFE), "again", 1);

        assertThatThrownBy(() -> trial.check(Await.PATIENCE)).hasMessageContaining("arrivals of");
    }

    @Test
    void aKeyedWriteSentWithTwoKeys() {
        RunCancelParams again = RunCancelParams.builder()
                .runId(start(Kind.KEYED))
                .expectedVersion(1)
                .idempotencyKey("another")
                .build();
        trial.client.runs().cancel(again);

        assertThatThrownBy(() -> trial.check(Await.PATIENCE)).hasMessageContaining("keys of");
    }

    @Test
    void aRunEventOutOfPlace() {
        Follower oneBehind = new Follower(trial.client.runs().follow(stage.runId), true, 1);

        Await.until(() -> assertThatThrownBy(() -> oneBehind.checkOrder(tally)).hasMessageContaining("run event"));
    }

    @Test
    void aConversationLossThatNobodyReports() {
        Follower follower =
                new Follower(trial.client.conversations().follow(stage.conversationId), false, stage.lastEvent());
        trial.client.conversations().unsubscribe(stage.conversationId);
        stage.emit(1);

        assertThatThrownBy(() -> follower.checkNothingIsMissing(stage.lastEvent()))
                .hasMessageContaining("not made up for");
    }

    @Test
    void aSocketLeftOpen() throws IOException {
        try (Socket left = trial.sockets.createSocket()) {
            trial.close();

            assertThatThrownBy(() -> trial.sockets.checkAllClosed(BRIEF)).hasMessageContaining(left.toString());
        }
    }

    @Test
    void aThreadLeftRunning() {
        Leftovers.Threads threads = new Leftovers.Threads();
        Semaphore stuck = new Semaphore(0);
        try (Trial other = new Trial(stage, Schedule.Setup.WEB_SOCKET, Await.PATIENCE, tally)) {
            other.client.notifications().onConversationListChanged(change -> stuck.acquireUninterruptibly());
            other.client.conversations().create();
            Await.until(() -> assertThat(stuck.hasQueuedThreads()).isTrue());
        }

        assertThatThrownBy(() -> threads.checkAllEnded(BRIEF)).hasMessageContaining("acquireUninterruptibly");
        stuck.release();
    }

    private String start(Kind kind) {
        return trial.calls.start(trial.client, new Step.Call(kind, Style.ASYNC, 0));
    }
}
