package dev.agentstore.client.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreItemKind;
import dev.agentstore.protocol.model.TeamRunParams;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.retry.Retry;
import dev.agentstore.runtime.session.Session;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class RunStartTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @BeforeEach
    void installTheAgent() {
        rig.install(Rig.AGENT);
    }

    @Test
    void aLostReplyIsAskedForAgainWithTheSameKey() {
        for (Session session : List.of(rig.reconnecting(), rig.http())) {
            rig.server().calls().clear();
            rig.server().on(RunsMethods.AGENT).once().dropAfterExecuting();

            assertThat(new Runs(session).start(Rig.AGENT, "go").await().status())
                    .isEqualTo(RunStatus.COMPLETED);
            assertThat(keysSent())
                    .hasSize(2)
                    .doesNotContainNull()
                    .containsOnly(keysSent().get(0));
        }
    }

    @Test
    void aTeamsLostReplyIsAskedForAgainWithTheSameKey() {
        Session session = rig.reconnecting();
        StoreStub store = new StoreStub(session);
        StoreItem team = store.list().items().stream()
                .filter(item -> item.kind().equals(StoreItemKind.TEAM))
                .findFirst()
                .orElseThrow();
        store.installEntry(team.marketplaceId(), team.entryName());
        rig.server().on(RunsMethods.TEAM).once().dropAfterExecuting();

        assertThat(new Runs(session).startTeam(team.entryName(), "go").await().status())
                .isEqualTo(RunStatus.COMPLETED);
        List<TeamRunParams> sent = rig.server().calls().paramsOf(RunsMethods.TEAM);
        assertThat(sent).hasSize(2).containsOnly(sent.get(0));
        assertThat(sent.get(0).idempotencyKey()).isNotBlank();
    }

    @Test
    void twoStartsAreTwoRuns() {
        Runs runs = new Runs(rig.socket());
        assertThat(runs.start(Rig.AGENT, "go").id())
                .isNotEqualTo(runs.start(Rig.AGENT, "go").id());
    }

    @Test
    void aLossDuringTheLookupIsSatOut() {
        rig.server().on("agent/list").once().dropBeforeExecuting();
        new Runs(rig.reconnecting()).start(Rig.AGENT, "go");
        assertThat(keysSent()).hasSize(1);
    }

    @Test
    void aLossForGoodHandsOverTheKey() {
        rig.server().on(RunsMethods.AGENT).once().dropAfterExecuting();
        StartUnconfirmedException lost = catchThrowableOfType(
                StartUnconfirmedException.class, () -> new Runs(rig.socket()).start(Rig.AGENT, "go"));
        assertThat(lost.outcomeUnknown()).isTrue();
        assertThat(lost.retryable()).isFalse();

        new Runs(rig.socket())
                .start(AgentRunParams.builder()
                        .agentId(Rig.AGENT)
                        .goal("go")
                        .idempotencyKey(lost.idempotencyKey())
                        .build());
        List<AgentRunParams> sent = rig.server().calls().paramsOf(RunsMethods.AGENT);
        assertThat(sent).hasSize(2).containsOnly(sent.get(0));
    }

    @Test
    void aLossBeforeTheRequestIsAPlainTransportFailure() {
        rig.server().on("agent/list").once().dropBeforeExecuting();
        assertThatThrownBy(() -> new Runs(rig.socket()).start(Rig.AGENT, "go"))
                .isInstanceOfSatisfying(
                        TransportException.class,
                        e -> assertThat(e.outcomeUnknown()).isFalse());
        assertThat(keysSent()).isEmpty();
    }

    @Test
    void aRequestThatTheServerFailedIsNotRepeated() {
        rig.server().on(RunsMethods.AGENT).once().fail("internal_error", "failed halfway");
        Runs runs = new Runs(rig.reconnecting());
        assertThatThrownBy(() -> Retry.withRetry(() -> runs.start(Rig.AGENT, "go")))
                .isInstanceOf(AppServerException.class);
        assertThat(keysSent()).hasSize(1);
    }

    private List<String> keysSent() {
        return rig.server().calls().paramsOf(RunsMethods.AGENT).stream()
                .map(AgentRunParams::idempotencyKey)
                .toList();
    }
}
