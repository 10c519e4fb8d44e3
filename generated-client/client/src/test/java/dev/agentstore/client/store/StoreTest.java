package dev.agentstore.client.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.store.InstallProgress.Stage;
import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.method.InstallsMethods;
import dev.agentstore.protocol.method.MarketsMethods;
import dev.agentstore.protocol.method.StoreMethods;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallOutcome;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.MarketRefreshParams;
import dev.agentstore.protocol.model.MarketplaceSummary;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreList;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.testkit.fake.Gate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest extends StoreFixture {
    @ParameterizedTest
    @ValueSource(strings = {"2026-08-26", "fp-18"})
    void defect27_oneItemServesFromInstallToUninstall(String revision) {
        useRevision(revision);
        StoreItem item = store.search("web builder").items().get(0);
        assertThat(item.snapshotId()).isNull();

        StoreOutcome installed = store.install(item);
        assertThat(installed.isReady()).isTrue();
        assertThat(store.installed().items()).extracting(StoreItem::id).containsExactly(item.id());
        store.setEnabled(item, false);
        assertThat(states(installed)).containsOnly(InstallState.DISABLED);
        store.setEnabled(item, true);
        store.uninstall(item);
        assertThat(states(installed)).containsOnly(InstallState.NOT_INSTALLED);
        assertThat(failureOf(() -> store.uninstall(item)).code()).isEqualTo("not_installed");
    }

    @Test
    void onlyTheNamedComponentsChangeAndOnlyIfTheyAreTheItems() {
        StoreOutcome installed = store.install("experts", AGENT);
        StoreItem item = store.get("experts", AGENT);
        assertThat(store.uninstall(item, List.of()).reused()).isTrue();
        assertThat(failureOf(() -> store.uninstall(item, List.of("wb-review-team-lead"))))
                .hasMessageContaining("wb-review-team-lead");
        assertThat(server.calls().count("install/uninstall")).isZero();

        store.uninstall(item, List.of("wb-frontend-backend-experts-api-checklist"));
        assertThat(states(installed)).containsExactly(InstallState.INSTALLED, InstallState.NOT_INSTALLED);
    }

    @Test
    void defect28_aFailedComponentIsThrownWithAllThatTheServerSaid() {
        server.store().failComponent("api-checklist");
        StoreException failure = failureOf(() -> store.install("experts", AGENT));
        assertThat(failure.reason()).isEqualTo(Reason.COMPONENT_FAILED);
        assertThat(failure).hasMessageContainingAll("experts/" + AGENT, "preset_create_failed");
        StoreOutcome outcome = failure.outcome().orElseThrow();
        assertThat(outcome.errors()).containsExactly("api-checklist could not be installed");
        assertThat(outcome.components()).extracting(InstallOutcome::ok).containsExactly(true, false);

        StoreOutcome again = store.install("experts", AGENT);
        assertThat(again.warnings()).containsExactly("entry already installed");
        assertThat(again.readyState()).isEqualTo(ReadyState.FAILED);
    }

    @Test
    void anOldServerThatSilentlyChangesNothingIsAFailure() {
        useRevision("2026-08-26");
        StoreOutcome installed = store.install("skills", "release-notes");
        server.on(InstallsMethods.UNINSTALL).reply(client.installs().status(installed.snapshotId()));
        assertThat(failureOf(() -> store.uninstall(store.get("skills", "release-notes"))))
                .hasMessageContaining("is still installed");
    }

    @Test
    void defect28_stillLoadingIsNotNoMatch() {
        Gate download = server.store().holdMarkets();
        assertThat(store.search("release").marketsPending()).isTrue();
        assertThat(store.installed().marketsPending()).isTrue();
        assertThat(failureOf(() -> store.awaitMarkets(Duration.ofMillis(50))).reason())
                .isEqualTo(Reason.MARKETS_PENDING);

        List<Stage> stages = new ArrayList<>();
        InstallOptions options = InstallOptions.builder()
                .onProgress(progress -> {
                    stages.add(progress.stage());
                    download.release();
                })
                .build();
        assertThat(store.install("skills", "release-notes", options).isReady()).isTrue();
        assertThat(stages).containsExactly(Stage.WAITING_FOR_MARKETS, Stage.INSTALLING, Stage.CHECKING);
        assertThat(store.awaitMarkets().items()).hasSize(6);
    }

    @Test
    void theWaitForMarketsEndsOnTimeEvenIfTheListDoesNot() {
        server.on("store/list").neverAnswer();
        assertThat(failureOf(() -> store.awaitMarkets(Duration.ofMillis(50))).reason())
                .isEqualTo(Reason.MARKETS_PENDING);
    }

    @Test
    void aMarketThatWasNeverFetchedIsDownloadedForItsItem() {
        store.list();
        MarketplaceSummary skills = client.markets().list().stream()
                .filter(market -> market.marketplaceId().equals("skills"))
                .findFirst()
                .orElseThrow();
        server.on(MarketsMethods.LIST)
                .reply(List.of(
                        skills.toBuilder().entryCount(0).resolvedRevision(null).build()));
        server.on(StoreMethods.LIST).once().reply(new StoreList(List.of()));
        assertThat(store.get("skills", "release-notes").version()).isEqualTo("1.0.0");
        assertThat(server.calls().paramsOf(MarketsMethods.REFRESH)).containsExactly(new MarketRefreshParams("skills"));
    }

    @Test
    void aMissingOrBlockedItemIsNamedAndNothingIsInstalled() {
        server.store().block("skills", "release-notes", "needs the github connector");
        assertThat(failureOf(() -> store.install("skills", "release-notes")))
                .hasMessageContaining("needs the github connector");
        assertThat(failureOf(() -> store.install("skills", "typo")))
                .hasMessageContaining("no entry \"typo\". Look for it with store().search");
        assertThat(failureOf(() -> store.install("skills", "Web builder")))
                .hasMessageContaining("Did you mean \"" + AGENT + "\" in \"experts\"?");
        assertThat(failureOf(() -> store.install("expert", AGENT)))
                .hasMessageContaining("[connectors, experts, skills]");
        assertThat(server.calls().count("store/install-entry")).isZero();
    }

    @Test
    void anUnavailableItemIsRefusedWithItsReason() {
        useRevision("fp-21");
        StoreItem withdrawn = store.get("skills", "release-notes").toBuilder()
                .available(false)
                .unavailableReason("withdrawn")
                .build();
        server.on(StoreMethods.LIST).reply(new StoreList(List.of(withdrawn)));
        assertThat(failureOf(() -> store.install(withdrawn))).hasMessageEndingWith("cannot be installed: withdrawn");
    }

    @Test
    void updatesInPlaceWhereTheServerCan() {
        StoreItem outdated = outdatedAgent();
        assertThat(store.updateHint(outdated)).isEqualTo(UpdateHint.UPDATE);
        StoreOutcome updated = store.update(outdated);
        assertThat(updated.previousVersion()).isEqualTo("1.2.0");
        assertThat(updated.isReady()).isTrue();
        assertThat(store.checkUpdates().items()).isEmpty();
        assertThat(store.updateHint(store.get("experts", AGENT))).isEqualTo(UpdateHint.NONE);

        assertThat(store.uninstall(outdated).snapshotId())
                .isEqualTo(updated.snapshotId())
                .isNotEqualTo(outdated.snapshotId());
    }

    @Test
    void anOlderServerIsNotUpdatedByUninstallingBehindTheUsersBack() {
        useRevision("fp-8");
        StoreItem outdated = outdatedAgent();
        assertThat(store.updateHint(outdated)).isEqualTo(UpdateHint.UNINSTALL_REINSTALL);
        assertThat(store.updateHint(outdated.toBuilder().snapshotId(null).build()))
                .isEqualTo(UpdateHint.UNKNOWN);
        assertThatThrownBy(() -> store.update(outdated))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("fp-12");
        assertThat(store.installed().items()).hasSize(1);
    }

    @Test
    void dependenciesAreTheConnectorsThatAnItemNames() {
        StoreItem skill = store.get("skills", "release-notes");
        assertThat(store.dependencies(skill).items()).isEmpty();
        StoreItem needy = skill.toBuilder()
                .requiredConnectors(List.of("locked", "review-team"))
                .build();
        assertThat(store.dependencies(needy).items()).extracting(StoreItem::id).containsExactly("connectors/locked");
    }

    private StoreItem outdatedAgent() {
        store.install("experts", AGENT);
        server.store().publishVersion("experts", AGENT, "2.0.0");
        return store.checkUpdates().items().get(0);
    }

    private List<InstallState> states(StoreOutcome outcome) {
        return client.installs().status(outcome.snapshotId()).components().stream()
                .map(InstallComponent::state)
                .toList();
    }
}
