package dev.agentstore.client.run;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.Rig;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class ApprovalTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private final List<String> asked = new CopyOnWriteArrayList<>();
    private final ApprovalHandler yes = request -> {
        asked.add(request.question());
        return "yes";
    };

    @Test
    void defect05_aQuestionAskedBeforeTheHandlerIsAnswered() {
        Run run = waiting(rig.socket(), "[ask:Ship it?]");
        assertThat(run.onApproval(yes).await().status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(asked).containsExactly("Ship it?");
        eventually(() -> assertThat(rig.server().subscriptions()).isZero());
    }

    @Test
    void overHttpQuestionsAreFoundByPolling() {
        Run run = waiting(rig.http(), "[steps:2] [ask:Go on?]");
        assertThat(run.onApproval(yes).await().status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(asked).hasSize(2);
    }

    @Test
    void versionsThatMoveWhileAPersonThinksAreReadAgain() {
        Run run = waiting(rig.socket(), "[ask]");
        run.onApproval(request -> {
            rig.server().pushRunEvent(run.id(), "run.status_changed", "{\"change\":\"goal_renamed\"}");
            return "yes";
        });
        assertThat(run.await().status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void anAnsweredQuestionIsNotAskedAgain() {
        Run run = waiting(rig.socket(), "[steps:2] [ask]");
        AtomicInteger questions = new AtomicInteger();
        run.onApproval(request -> questions.incrementAndGet() == 1 ? "yes" : null);
        eventually(() -> assertThat(questions).hasValue(2));

        assertThat(run.onApproval(yes).await().status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(asked).hasSize(1);
    }

    @Test
    void anAnswerWhoseReplyIsLostIsNotSentTwice() {
        Run run = waiting(rig.reconnecting(), "[ask]");
        rig.server().on("run/answer-decision").once().dropAfterExecuting();
        assertThat(run.onApproval(yes).await().status()).isEqualTo(RunStatus.COMPLETED);
        eventually(() -> assertThat(rig.server().subscriptions()).isZero());
        assertThat(rig.server().calls().count("run/answer-decision")).isOne();
    }

    @Test
    void aHandlerThatThrowsEndsTheWaitAndCanBeReplaced() {
        Run run = waiting(rig.socket(), "[ask]").onApproval(request -> {
            throw new IllegalStateException("nobody home");
        });
        assertThatThrownBy(run::await).isInstanceOf(ApprovalException.class).hasRootCauseMessage("nobody home");
        assertThat(run.onApproval(yes).await().status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void aQuestionThatSomebodyElseAnsweredNoLongerEndsTheWait() {
        Run run = waiting(rig.socket(), "[ask] [slow:100] [deltas:10]").onApproval(request -> {
            throw new IllegalStateException("nobody home");
        });
        assertThatThrownBy(run::await).isInstanceOf(ApprovalException.class);

        new Runs(rig.socket()).attach(run.id()).onApproval(yes);
        eventually(() -> assertThat(run.view().status()).isNotEqualTo(RunStatus.WAITING_INPUT));

        assertThat(run.await().status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void theFailureOfAReplacedHandlerDoesNotEndTheWait() {
        CompletableFuture<Thread> asking = new CompletableFuture<>();
        CompletableFuture<String> dialog = new CompletableFuture<>();
        Run run = waiting(rig.socket(), "[ask]").onApproval(request -> {
            asking.complete(Thread.currentThread());
            return dialog.join();
        });
        Thread first = asking.join();

        run.onApproval(request -> null);
        dialog.cancel(false);
        eventually(() -> assertThat(first.isAlive()).isFalse());

        assertThatThrownBy(() -> run.await(Duration.ofMillis(500))).isInstanceOf(WaitException.class);
    }

    @Test
    void aServerThatTakesNoAnswersSaysSoInsteadOfHanging() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        rig.install(Rig.AGENT);
        Run run = new Runs(rig.socket()).start(Rig.AGENT, "[planslow:600000]").onApproval(yes);
        rig.server().pushRunEvent(run.id(), "approval.requested", "{\"question\":\"May I?\"}");

        assertThatThrownBy(run::await)
                .isInstanceOf(ApprovalException.class)
                .hasMessageContaining("run/answer-decision");
        assertThat(asked).isEmpty();
    }

    private Run waiting(Session session, String goal) {
        rig.install(Rig.AGENT);
        Run run = new Runs(session).start(Rig.AGENT, goal);
        eventually(() -> assertThat(run.view().status()).isEqualTo(RunStatus.WAITING_INPUT));
        return run;
    }
}
