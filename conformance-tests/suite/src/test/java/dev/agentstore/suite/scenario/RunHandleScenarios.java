package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.run.Run;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.runtime.error.ProtocolException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Runs through the SDK layer. */
interface RunHandleScenarios extends Stage {
    private Run start(String goal) {
        client().store().install("experts", AGENT);
        return client().runs().start(AGENT, goal);
    }

    @Test
    default void aRunIsFollowedFromItsFirstEventToItsLast() {
        Run run = start("[steps:2] [say:Done.]");
        try (EventSubscription<RunEvent> subscription = run.follow()) {
            List<RunEvent> events = subscription.stream().toList();
            assertThat(events)
                    .extracting(RunEvent::sequence)
                    .containsExactlyElementsOf(
                            LongStream.rangeClosed(1, 10).boxed().toList());
            assertThat(events.stream().map(RunEvent::eventType).distinct())
                    .containsExactly("run.started", "run.plan_changed", "run.status_changed", "attempt.updated");
        }
        RunView result = run.await(PATIENCE);
        assertThat(result.status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(result.summary()).isEqualTo("Step 1 | completed | Done.\nStep 2 | completed | Done.");
    }

    @Test
    default void aRunFailsInPlanningOrInAStep() {
        RunView unplanned = start("[planerror:401]").await(PATIENCE);
        RunView stopped = start("[error:401]").await(PATIENCE);
        assertThat(List.of(unplanned.status(), stopped.status())).containsOnly(RunStatus.FAILED);
        assertThat(unplanned.summary()).contains("API error 401");
        assertThat(stopped.summary()).startsWith("Step 1 | failed | ");
    }

    @Test
    default void aRunIsSteeredAndCancelledWithoutStatingItsVersion() {
        String goal = "Steer me [slow:1000] [deltas:300]";
        Run run = start(goal);
        Stage.await(() -> client().runs().events(run.id()), events -> events.size() >= 5 && modelHasSeen(goal));
        assertThat(run.steer("Be brief.").status()).isEqualTo(RunStatus.RUNNING);
        assertThat(run.cancel().status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(run.await(PATIENCE).status()).isEqualTo(RunStatus.CANCELLED);
    }

    @Test
    default void aQuestionReachesTheHandlerWhereTheServerHasApprovals() {
        List<String> questions = new CopyOnWriteArrayList<>();
        Run run = start("[ask:Ship it?] [say:Shipped.]");
        boolean approvals = client().initializeResult().capabilities().approvals();
        if (approvals) {
            run.onApproval(request -> {
                questions.add(request.question());
                return "yes";
            });
        }
        assertThat(run.await(PATIENCE).summary()).isEqualTo("Shipped.");
        assertThat(questions).isEqualTo(approvals ? List.of("Ship it?") : List.of());
    }

    @Test
    default void aTeamRunsWhereTheServerHasTheMethod() {
        client().store().install("experts", "review-team");
        if (client().supports(RunsMethods.TEAM)) {
            assertThat(client().runs()
                            .startTeam("review-team", "[say:Reviewed.]")
                            .await(PATIENCE)
                            .status())
                    .isEqualTo(RunStatus.COMPLETED);
        } else {
            assertThatThrownBy(() -> client().runs().startTeam("review-team", "Review."))
                    .isInstanceOf(ProtocolException.class)
                    .hasMessageContaining("team/run");
        }
    }
}
