package dev.agentstore.client.run;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.conversation.Conversations;
import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.event.Rig;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.store.LookupException;
import dev.agentstore.client.store.Store;
import dev.agentstore.protocol.method.AgentsMethods;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.AgentSummary;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.stub.AgentsStub;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.protocol.stub.WorkspacesStub;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class RunTest {
    private static final String ENDLESS = "[slow:1000] [deltas:1000]";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void startsOnAFreshServerAndLeavesNothingBehind() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        rig.install(Rig.AGENT);
        Session session = rig.socket();

        RunView view = new Runs(session).start(Rig.AGENT, "[say:Done.]").await();

        assertThat(view.status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(view.summary()).isEqualTo("Done.");
        assertThat(new ConversationsStub(session).list()).isEmpty();
        assertThat(new WorkspacesStub(session).list()).isEmpty();
        assertThat(rig.server().subscriptions()).isZero();
    }

    @Test
    void anAgentGoesByNameIdOrPresetOnBothTransports() {
        rig.install(Rig.AGENT);
        AgentSummary agent = new AgentsStub(rig.socket()).list().get(0);
        for (Session session : List.of(rig.socket(), rig.http())) {
            for (String name : List.of(agent.name(), agent.id(), agent.presetId())) {
                assertThat(new Runs(session).start(name, "go").await().status()).isEqualTo(RunStatus.COMPLETED);
            }
        }
    }

    @Test
    void anUnknownAgentIsRefusedWithTheChoices() {
        Runs runs = runs(rig.socket());
        assertThatThrownBy(() -> runs.start("nobody", "go"))
                .isInstanceOfSatisfying(LookupException.class, e -> {
                    assertThat(e.code()).isEqualTo("agent_not_installed");
                    assertThat(e.isAmbiguous()).isFalse();
                    assertThat(e.choices()).containsExactly(Rig.AGENT);
                })
                .hasMessageContainingAll("\"nobody\"", Rig.AGENT);
    }

    @Test
    void anAmbiguousNameIsRefused() {
        Session session = rig.socket();
        Runs runs = runs(session);
        AgentSummary agent = new AgentsStub(session).list().get(0);
        rig.server()
                .on(AgentsMethods.LIST)
                .reply(List.of(agent, agent.toBuilder().id("twin").build()));
        assertThatThrownBy(() -> runs.start(Rig.AGENT, "go"))
                .isInstanceOfSatisfying(LookupException.class, e -> {
                    assertThat(e.code()).isEqualTo("agent_ambiguous");
                    assertThat(e.isAmbiguous()).isTrue();
                })
                .hasMessageContainingAll(agent.id(), "twin");
    }

    @Test
    void aTeamThatWasUninstalledIsNotOffered() {
        rig.install("review-team");
        Store store = new Store(rig.socket());
        store.uninstall(store.get("experts", "review-team"));

        for (Session session : List.of(rig.socket(), rig.http())) {
            assertThatThrownBy(() -> new Runs(session).startTeam("review-team", "go"))
                    .isInstanceOf(LookupException.class)
                    .hasMessageEndingWith("Installed: none");
        }
    }

    @Test
    void aTeamGoesByNameAndCanLeadAConversation() {
        Session session = rig.socket();
        StoreStub store = new StoreStub(session);
        StoreItem team = store.list().items().stream()
                .filter(item -> item.kind().value().equals("team"))
                .findFirst()
                .orElseThrow();
        store.installEntry(team.marketplaceId(), team.entryName());

        for (Session each : List.of(session, rig.http())) {
            assertThat(new Runs(each).startTeam(team.entryName(), "go").await().status())
                    .isEqualTo(RunStatus.COMPLETED);
        }
        assertThat(new Conversations(session)
                        .openWithTeam(team.entryName())
                        .send("[say:hi]")
                        .text())
                .isEqualTo("hi");
    }

    @Test
    void defect12_everySettledStatusEndsTheWait() {
        Run run = runs(rig.socket()).start(Rig.AGENT, ENDLESS);
        RunView running = run.view();
        for (RunStatus status :
                List.of(RunStatus.COMPLETED_WITH_FAILURES, RunStatus.RECOVERY_REQUIRED, RunStatus.FAILED)) {
            rig.server()
                    .on(RunsMethods.GET)
                    .once()
                    .reply(running.toBuilder().status(status).build());
            assertThat(run.await().status()).isEqualTo(status);
        }
    }

    @Test
    void defect13_steerAndCancelUseTheCurrentVersion() {
        Run run = runs(rig.socket()).start(Rig.AGENT, ENDLESS);
        eventually(() -> assertThat(run.view().status()).isEqualTo(RunStatus.RUNNING));
        RunView stale = run.view();
        assertThat(run.steer("Be brief.").version()).isGreaterThan(stale.version());

        rig.server().on(RunsMethods.GET).once().reply(stale);
        assertThat(run.cancel().status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(run.cancel().status()).isEqualTo(RunStatus.CANCELLED);
        assertThatThrownBy(() -> run.steer("Too late.")).isInstanceOf(AppServerException.class);
        assertThat(rig.server().calls().count("run/steer")).isEqualTo(2);
    }

    @Test
    void defect14_theEventsEndWithTheRunAndUnsubscribe() {
        Runs runs = runs(rig.socket());
        Run run = runs.start(Rig.AGENT, "[steps:3]");
        List<RunEvent> events = run.follow().stream().toList();

        assertThat(events).isEqualTo(runs.events(run.id())).first().isInstanceOf(RunEvent.Started.class);
        eventually(() -> assertThat(rig.server().subscriptions()).isZero());
    }

    @Test
    void defect14_aFailedPollDoesNotFailTheWait() {
        Run run = runs(rig.socket()).start(Rig.AGENT, "go");
        rig.server().on("run/get").times(2).fail("internal_error", "busy");
        assertThat(run.await().status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void defect17_aRunThatCannotBeFollowedKeepsItsId() {
        rig.server().on("run/subscribe").fail("policy_denied", "no");
        Run run = runs(rig.socket()).start(Rig.AGENT, ENDLESS);
        assertThatThrownBy(run::follow).isInstanceOf(AppServerException.class);
        assertThat(run.cancel().runId()).isEqualTo(run.id());
    }

    @Test
    void theDeadlineHoldsEvenIfTheServerSaysNothing() {
        Run run = runs(rig.socket()).start(Rig.AGENT, ENDLESS);
        rig.server().faults().goSilent();
        assertThatThrownBy(() -> run.await(Duration.ofMillis(200)))
                .isInstanceOfSatisfying(
                        WaitException.class, e -> assertThat(e.reason()).isEqualTo(WaitException.Reason.TIMEOUT));
    }

    @Test
    void aDeadlineDoesNotLengthenTheTimeoutOfOnePoll() {
        // Started on a patient socket: a cold server can miss the short timeout.
        String id = runs(rig.socket()).start(Rig.AGENT, "go").id();
        Run run = new Runs(rig.impatient()).attach(id);
        rig.server().on(RunsMethods.GET).once().neverAnswer();
        assertThat(run.await(Duration.ofSeconds(29)).status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void defect10_aLostConnectionEndsTheWaitAndTheEvents() {
        Run run = runs(rig.socket()).start(Rig.AGENT, ENDLESS);
        EventSubscription<RunEvent> events = run.follow();
        CompletableFuture<RunView> wait = Rig.inBackground(run::await);
        rig.server().faults().dropConnections();

        assertThat(Rig.failureOf(wait)).isInstanceOf(WaitException.class).hasCauseInstanceOf(TransportException.class);
        assertThatThrownBy(() -> events.forEach(event -> {})).isInstanceOf(TransportException.class);
    }

    @Test
    void eventsAndTheWaitOutliveLagAndReconnects() {
        Runs runs = runs(rig.reconnecting());
        Run run = runs.start(Rig.AGENT, "[steps:30] [slow:5]");
        CompletableFuture<RunView> wait = Rig.inBackground(run::await);
        rig.server().faults().lag(2, 3);
        List<Long> seen = new ArrayList<>();
        for (RunEvent event : run.follow()) {
            seen.add(event.sequence());
            if (event.sequence() == 15 || event.sequence() == 50) {
                rig.server().faults().dropConnections();
            }
        }
        assertThat(wait.join().status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(seen).isEqualTo(LongStream.rangeClosed(1, 94).boxed().toList());
    }

    @Test
    void followOverHttpSaysWhatToDo() {
        assertThatThrownBy(() -> new Runs(rig.http()).follow("any"))
                .isInstanceOf(TransportException.class)
                .hasMessageContainingAll("ws://", "await");
    }

    private Runs runs(Session session) {
        rig.install(Rig.AGENT);
        return new Runs(session);
    }
}
