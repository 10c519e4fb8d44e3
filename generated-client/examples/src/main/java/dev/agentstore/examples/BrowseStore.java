package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.store.InstallOptions;
import dev.agentstore.client.store.Store;
import dev.agentstore.protocol.model.MarketAddParams;
import dev.agentstore.protocol.model.MarketplaceSourceKind;
import dev.agentstore.protocol.model.MarketplaceSummary;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreItemKind;

/** Searches the store, takes an item through its life, and adds and removes a market. */
public final class BrowseStore {
    private BrowseStore() {}

    /** Takes the directory of a market to add, as the server sees it. */
    public static void main(String[] args) {
        ExampleServer.withClient(client -> run(client, args.length > 0 ? args[0] : "C:\\work\\market\\extras"));
    }

    static void run(AppServerClient client, String marketDirectory) {
        Store store = client.store();
        store.awaitMarkets();
        for (StoreItem item : store.search("release notes", StoreItemKind.SKILL).items().stream()
                .limit(1)
                .toList()) {
            InstallOptions options = InstallOptions.builder()
                    .onProgress(progress -> System.out.println(item.id() + ": " + progress.stage()))
                    .build();
            System.out.println("Installed: " + store.install(item, options).readyState());
            store.setEnabled(item, false);
            store.uninstall(item);
        }

        MarketplaceSummary market =
                client.markets().add(new MarketAddParams(MarketplaceSourceKind.DIRECTORY, marketDirectory));
        System.out.println(market.name() + " has "
                + client.markets().refresh(market.marketplaceId()).entryCount() + " entries");
        // True also uninstalls what came from this market.
        client.markets().remove(market.marketplaceId(), true);
    }
}
