package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.RunCancelParams;
import dev.agentstore.protocol.model.RunReceipt;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.RunView;
import org.junit.jupiter.api.Test;

/** Runs through the stubs. */
interface RunScenarios extends Stage {
    private static AgentRunParams run(AppServerClient client, String goal) {
        client.store().install("experts", AGENT);
        String preset = client.agents().get("wb-" + AGENT + "-" + AGENT).presetId();
        return AgentRunParams.builder().agentId(preset).goal(goal).build();
    }

    @Test
    default void theGuidesRunFailsInThreeWaysOnAFreshServer() {
        AppServerClient client = freshClient();
        AgentRunParams run = run(client, "[slow:1000] [deltas:300]");

        assertThat(Stage.refusal(
                        () -> client.runs().agent(run.toBuilder().agentId(AGENT).build())))
                .isEqualTo("invalid_request");
        if (!isAtLeast(client, "fp-5")) {
            assertThat(client.models().list().items()).isEmpty();
            assertThatThrownBy(() -> client.runs().agent(run)).hasMessageContaining("resolved_model is required");
            client.conversations().create();
        }
        RunReceipt receipt = client.runs().agent(run);
        assertThat(Stage.refusal(() -> client.runs().result(receipt.runId()))).isEqualTo("conflict");
    }

    @Test
    default void keysAndVersionsGuardARun() {
        client().conversations().create();
        AgentRunParams run = run(client(), "[slow:1000] [deltas:300]").toBuilder()
                .idempotencyKey(Stage.newKey())
                .build();
        RunReceipt receipt = client().runs().agent(run);
        String id = receipt.runId();
        // Five events take a run to the middle of its first step, where it rests.
        Stage.await(() -> client().runs().events(id), events -> events.size() >= 5);

        assertThat(httpClient().runs().agent(run)).isEqualTo(receipt);
        assertThat(Stage.refusal(() ->
                        client().runs().agent(run.toBuilder().goal("other").build())))
                .isEqualTo("idempotency_conflict");
        assertThat(Stage.refusal(() -> client().runs().cancel(id, receipt.version())))
                .isEqualTo("conflict");

        RunCancelParams cancel = RunCancelParams.builder()
                .runId(id)
                .expectedVersion(client().runs().get(id).version())
                .idempotencyKey(Stage.newKey())
                .build();
        RunView cancelled = client().runs().cancel(cancel);
        assertThat(cancelled.status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(client().runs().cancel(cancel)).isEqualTo(cancelled);
        assertThat(Stage.refusal(() -> client().runs().cancel(id, cancelled.version())))
                .isEqualTo("run_not_resumable");
    }
}
