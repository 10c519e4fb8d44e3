package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.store.ReadyState;
import dev.agentstore.protocol.model.AgentSummary;
import dev.agentstore.protocol.model.ConnectorSummary;
import dev.agentstore.protocol.model.ConnectorTool;
import dev.agentstore.protocol.model.ImportResult;
import dev.agentstore.protocol.model.ImportSourceKind;
import dev.agentstore.protocol.model.ImportStatus;
import dev.agentstore.protocol.model.MarketplaceSourceKind;
import dev.agentstore.protocol.model.MarketplaceSummary;
import dev.agentstore.protocol.model.StoreInstallResult;
import dev.agentstore.protocol.model.StoreItem;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Markets, imports, installs and connectors. */
interface StoreScenarios extends Stage {
    @Test
    default void defaultMarketsAppearWithTheFirstListAndComeBackAfterRemoval() {
        AppServerClient client = freshClient();
        assertThat(Stage.refusal(() -> client.store().installEntry("experts", AGENT)))
                .isEqualTo("not_found");
        assertThat(client.store().list().items())
                .extracting(item -> item.kind() + " " + item.id())
                .containsExactlyInAnyOrder(
                        "connector connectors/echo",
                        "connector connectors/sleepy",
                        "connector connectors/locked",
                        "agent experts/" + AGENT,
                        "team experts/review-team",
                        "skill skills/release-notes");

        StoreInstallResult first = client.store().installEntry("experts", AGENT);
        StoreInstallResult again = client.store().installEntry("experts", AGENT);
        assertThat(List.of(first, again))
                .extracting(it -> it.reused() + " " + it.installedCount())
                .containsExactly("false 2", "true 0");
        assertThat(again.snapshotId()).isEqualTo(first.snapshotId());

        assertThat(client.markets().remove("experts", true).uninstalledComponents())
                .hasSize(2);
        assertThat(client.markets().list())
                .extracting(MarketplaceSummary::marketplaceId)
                .containsExactlyInAnyOrder("connectors", "experts", "skills");
        assertThat(client.store().installed().items()).isEmpty();
        assertThat(client.agents().list())
                .singleElement()
                .extracting(AgentSummary::presetId)
                .isNull();
    }

    @Test
    default void anAddedMarketsEntryIsImportedInstalledSwitchedAndUninstalled() {
        AppServerClient client = freshClient();
        assertThat(Stage.refusal(() -> client.markets().add(MarketplaceSourceKind.DIRECTORY, "C:\\work\\missing")))
                .isEqualTo("not_found");
        assertThat(client.markets()
                        .add(MarketplaceSourceKind.DIRECTORY, "C:\\work\\market\\extras")
                        .entryCount())
                .isEqualTo(2);

        ImportResult imported = client.markets().importEntry("extras", "toolbox");
        assertThat(imported.status()).isEqualTo(ImportStatus.COMPLETED_WITH_WARNINGS);
        assertThat(imported.errors()).singleElement().asString().contains("agents/broken.md");
        assertThat(client.imports()
                        .run("C:\\work\\project", ImportSourceKind.CODEBUDDY_PLUGIN)
                        .status())
                .isEqualTo(ImportStatus.BLOCKED);

        Supplier<List<String>> states = () -> client.installs().status(imported.snapshotId()).components().stream()
                .map(component -> component.name() + " " + component.state())
                .toList();
        assertThat(states.get()).containsExactly("tinkerer not-installed", "absent not-installed");
        assertThat(client.installs().run(imported.snapshotId()).installedCount())
                .isEqualTo(2);

        StoreItem item = client.store().get("extras", "toolbox");
        client.store().setEnabled(item, false, List.of("wb-toolbox-tinkerer"));
        assertThat(states.get()).containsExactly("tinkerer disabled", "absent installed");
        client.store().uninstall(item);
        assertThat(states.get()).containsExactly("tinkerer not-installed", "absent not-installed");
        assertThat(client.store().install("extras", "周报 助手").isReady()).isTrue();
    }

    @Test
    default void aLockedConnectorAnswersAfterOAuth() {
        AppServerClient client = freshClient();
        assertThat(client.store().install("connectors", "locked").readyState())
                .isEqualTo(ReadyState.AUTHORIZATION_REQUIRED);
        ConnectorSummary locked = client.connectors().find("locked").orElseThrow();
        assertThat(locked.authMode()).hasToString("oauth");
        assertThat(client.connectors().test(locked.id()).success()).isFalse();

        assertThat(client.connectors().authorize("locked").isAuthenticated()).isTrue();
        assertThat(client.connectors().test(locked.id()).tools())
                .extracting(ConnectorTool::name)
                .containsExactly("echo", "undescribed");

        assertThat(client.connectors().authLogout(locked.id()).loggedOut()).isTrue();
        assertThat(client.connectors().authStatus(locked.id()).state()).hasToString("not_authenticated");
    }
}
