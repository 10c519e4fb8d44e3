package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.store.ReadyState;
import dev.agentstore.client.store.Store;
import dev.agentstore.client.store.StoreException;
import dev.agentstore.client.store.StoreOutcome;
import dev.agentstore.client.store.UnreadyComponent;
import dev.agentstore.protocol.model.MarketAddParams;
import dev.agentstore.protocol.model.MarketplaceSourceKind;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreItemKind;
import org.junit.jupiter.api.Test;

@Live
class StoreLiveTest {
    @Test
    void anItemGoesFromSearchToUninstallOnAFreshServer(LaunchedClient launched) {
        Store store = launched.client().store();
        assertThat(store.install("experts", "review-team").isReady()).isTrue();

        StoreItem item = store.search("FRONTEND", StoreItemKind.AGENT).items().get(0);
        assertThat(store.install(item).isReady()).isTrue();
        assertThat(store.installed().items())
                .extracting(StoreItem::entryName)
                .containsExactlyInAnyOrder("review-team", item.entryName());

        store.setEnabled(item, false);
        StoreOutcome again = store.install(item);
        assertThat(again.reused()).isTrue();
        assertThat(again.warnings()).containsExactly("entry already installed");
        assertThat(again.readyState()).isEqualTo(ReadyState.DISABLED);

        store.setEnabled(item, true);
        store.uninstall(item);
        assertThat(store.installed().items()).extracting(StoreItem::entryName).containsExactly("review-team");
        assertThatThrownBy(() -> store.uninstall(item))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("not installed");
    }

    @Test
    void defect24_connectorsAreProbedAndAuthorizedOverHttpToo(LaunchedClient launched) {
        try (AppServerClient client = AgentStore.connect(launched.server().httpUrl(), RealServer.ME)) {
            Store store = client.store();
            assertThat(store.install("experts", "review-team").isReady()).isTrue();
            // This revision has no method that switches a connector on.
            assertThat(store.install("connectors", "echo").unready())
                    .singleElement()
                    .satisfies(echo -> {
                        assertThat(echo.state()).isEqualTo(ReadyState.DISABLED);
                        assertThat(echo.detail()).startsWith("it answers");
                    });

            UnreadyComponent locked =
                    store.install("connectors", "locked").unready().get(0);
            assertThat(locked.state()).isEqualTo(ReadyState.AUTHORIZATION_REQUIRED);
            assertThat(client.connectors().authorize(locked.connectorId()).isAuthenticated())
                    .isTrue();
            assertThat(client.connectors().test(locked.connectorId()).success()).isTrue();

            client.markets().add(new MarketAddParams(MarketplaceSourceKind.DIRECTORY, "C:\\work\\market\\extras"));
            assertThat(store.install("extras", "周报 助手").isReady()).isTrue();
            assertThat(store.install("extras", "toolbox").unready())
                    .singleElement()
                    .satisfies(absent -> {
                        assertThat(absent.state()).isEqualTo(ReadyState.FAILED);
                        assertThat(absent.detail()).contains("no-such-program");
                    });
        }
    }
}
