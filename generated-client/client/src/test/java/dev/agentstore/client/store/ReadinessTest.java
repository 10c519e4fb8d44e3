package dev.agentstore.client.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.agentstore.client.store.InstallProgress.Stage;
import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.method.ConnectorsMethods;
import dev.agentstore.protocol.method.InstallsMethods;
import dev.agentstore.protocol.model.ComponentKind;
import dev.agentstore.protocol.model.ConnectorSummary;
import dev.agentstore.protocol.model.ConnectorTestParams;
import dev.agentstore.protocol.model.InstallAction;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallOutcome;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.InstallStatus;
import dev.agentstore.runtime.error.TransportException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ReadinessTest extends StoreFixture {
    @Test
    void defect24_aConnectorIsProbedByItsOwnId() {
        assertThat(store.install("connectors", "echo").isReady()).isTrue();
        ConnectorSummary echo = client.connectors().find("echo").orElseThrow();
        assertThat(echo.enabled()).isTrue();
        assertThat(server.calls().paramsOf(ConnectorsMethods.TEST)).containsExactly(new ConnectorTestParams(echo.id()));
    }

    @Test
    void aConnectorThatTheServerKeepsSwitchedOffIsNotCalledReady() {
        useRevision("2026-08-26");
        assertThat(store.install("connectors", "echo").readyState()).isEqualTo(ReadyState.DISABLED);
    }

    @Test
    void aConnectorThatLacksAKeySaysSo() {
        server.on("connector/test").replyJson("""
                {"connector_id": "c", "success": false, "code": "MCP_MISSING_CREDENTIAL", "tools_truncated": false}""");
        assertThat(store.install("connectors", "echo").readyState()).isEqualTo(ReadyState.CREDENTIALS_REQUIRED);
    }

    @Test
    void withoutTheWaitNothingIsEnabledOrProbed() {
        StoreOutcome outcome = store.install(
                "connectors",
                "echo",
                InstallOptions.builder().waitForReady(false).build());
        assertThat(outcome.readyState()).isEqualTo(ReadyState.NOT_CHECKED);
        assertThat(server.calls().count("install/enable") + server.calls().count("connector/test"))
                .isZero();
    }

    @Test
    void defect25_aDeadConnectionIsReportedWithTheInstall() {
        server.on("skill/list").dropBeforeExecuting();
        StoreException failure = failureOf(() -> store.install("skills", "release-notes"));
        assertThat(failure.reason()).isEqualTo(Reason.READINESS_UNKNOWN);
        assertThat(failure).hasCauseInstanceOf(TransportException.class);
        assertThat(failure.outcome().orElseThrow().components()).hasSize(1);
    }

    @Test
    void defect25_aRefusedProbeIsReportedInTheServersWords() {
        server.on("connector/test").fail("policy_denied", "probes are off");
        assertThat(store.install("connectors", "echo").unready())
                .extracting(UnreadyComponent::state, UnreadyComponent::detail)
                .containsExactly(tuple(ReadyState.FAILED, "policy_denied: probes are off"));
    }

    @Test
    void defect25_nothingIsCheckedAfterAFailedInstall() {
        server.store().failComponent("echo");
        failureOf(() -> store.install("connectors", "echo"));
        assertThat(server.calls().count("install/status")).isZero();
    }

    @Test
    void defect25_aFailureToEnableIsNotIgnored() {
        server.on("install/enable").replyJson("""
                {"snapshot_id": "s", "components": [], "outcomes": [{"component_id": "c", "kind": "connector",
                 "action": "failed", "ok": false, "code": "connector_state_failed"}]}""");
        StoreException failure = failureOf(() -> store.install("connectors", "echo"));
        assertThat(failure).hasMessageContaining("connector_state_failed");
        assertThat(failure.outcome().orElseThrow().components())
                .extracting(InstallOutcome::action)
                .containsExactly(InstallAction.CREATED, InstallAction.FAILED);
    }

    @Test
    void defect25_installingAgainLeavesADisabledConnectorDisabled() {
        store.install("connectors", "echo");
        store.setEnabled(store.get("connectors", "echo"), false);
        server.calls().clear();
        assertThat(store.install("connectors", "echo").readyState()).isEqualTo(ReadyState.DISABLED);
        assertThat(server.calls().count("install/enable")).isZero();
    }

    @Test
    void defect26_aNeedForAuthorizationIsNotHiddenByAnotherComponent() {
        String snapshotId = store.install("connectors", "locked").snapshotId();
        InstallStatus status = client.installs().status(snapshotId);
        InstallComponent late = new InstallComponent("late", ComponentKind.SKILL, "late", InstallState.INSTALLED);
        server.on(InstallsMethods.STATUS)
                .reply(status.toBuilder()
                        .components(List.of(late, status.components().get(0)))
                        .build());

        StoreOutcome outcome = store.install("connectors", "locked");
        assertThat(outcome.readyState()).isEqualTo(ReadyState.AUTHORIZATION_REQUIRED);
        assertThat(outcome.unready())
                .extracting(UnreadyComponent::state)
                .containsExactly(ReadyState.PENDING, ReadyState.AUTHORIZATION_REQUIRED);
        assertThat(outcome.unready().get(1).detail()).contains("connectors().authorize");
    }

    @Test
    void defect26_aProbeThatNeverAnswersDoesNotOutlastTheDeadline() {
        server.on("connector/test").neverAnswer();
        CompletableFuture<StoreOutcome> outcome = CompletableFuture.supplyAsync(
                () -> store.install("connectors", "echo", within(Duration.ofMillis(500))));
        assertThat(outcome)
                .succeedsWithin(Duration.ofSeconds(25))
                .extracting(StoreOutcome::readyState)
                .isEqualTo(ReadyState.PENDING);
    }

    @Test
    void defect26_anInterruptKeepsTheOutcomeOfTheInstall() {
        InstallOptions interrupting = InstallOptions.builder()
                .onProgress(progress -> {
                    if (progress.stage() == Stage.CHECKING) {
                        Thread.currentThread().interrupt();
                    }
                })
                .build();
        server.on("skill/list").replyJson("[]");
        StoreException failure = failureOf(() -> store.install("skills", "release-notes", interrupting));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure.reason()).isEqualTo(Reason.INTERRUPTED);
        assertThat(failure.outcome().orElseThrow().snapshotId())
                .isEqualTo(store.get("skills", "release-notes").snapshotId());
    }

    @Test
    void defect28_aConnectorIsNotProbedOnEveryPoll() {
        server.on("connector/test").replyJson("""
                {"connector_id": "c", "success": false, "error": "Connection failed", "tools_truncated": false}""");
        List<String> details = new ArrayList<>();
        InstallOptions threeRounds = InstallOptions.builder()
                .readyTimeout(Duration.ofMinutes(2))
                .onProgress(progress -> {
                    progress.unready().forEach(each -> details.add(each.detail()));
                    if (details.size() == 3) {
                        Thread.currentThread().interrupt();
                    }
                })
                .build();
        long start = System.nanoTime();
        failureOf(() -> store.install("connectors", "echo", threeRounds));
        long intervalsPassed = Duration.ofNanos(System.nanoTime() - start).toSeconds() / 5;

        assertThat(Thread.interrupted()).isTrue();
        assertThat(details).hasSize(3).containsOnly("Connection failed");
        assertThat(server.calls().count("connector/test")).isBetween(1L, 1 + intervalsPassed);
    }

    @Test
    void waitsForAComponentThatComesLateAndSaysSo() {
        server.on("team/list").once().replyJson("[]");
        List<InstallProgress> progress = new ArrayList<>();
        assertThat(store.install(
                                "experts",
                                "review-team",
                                InstallOptions.builder()
                                        .onProgress(progress::add)
                                        .build())
                        .isReady())
                .isTrue();
        assertThat(progress)
                .flatExtracting(InstallProgress::unready)
                .extracting(each -> each.component().name())
                .containsExactly("review-team");
    }
}
