package dev.agentstore.client.store;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.poll.Deadline;
import dev.agentstore.client.store.InstallProgress.Stage;
import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.method.StoreMethods;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreItemKind;
import dev.agentstore.protocol.model.StoreList;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.session.Session;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The store: its protocol methods, and the steps from finding an item to removing it.
 *
 * <p>An item passed to these methods only names a market and an entry. Its state is read afresh, so an item from
 * before an install still works afterwards. Nothing is cached.
 */
public final class Store extends StoreStub {
    private static final Duration MARKETS_TIMEOUT = Duration.ofMinutes(3);

    private final Session session;
    private final StoreCatalog catalog;
    private final Components components;

    /** Users get one from {@code AppServerClient.store()}. */
    public Store(Session session) {
        super(session);
        this.session = session;
        this.catalog = new StoreCatalog(session);
        this.components = new Components(session);
    }

    /** Like {@link #awaitMarkets(Duration)}, for up to three minutes. */
    public StoreList awaitMarkets() {
        return awaitMarkets(MARKETS_TIMEOUT);
    }

    /**
     * The whole catalog. A fresh server loads its markets in the background, or only when asked, and until then
     * {@link #list()} is incomplete. This waits for the first kind and downloads the second.
     *
     * @throws StoreException if markets are still loading when the time is up
     * @throws WaitException if the thread is interrupted
     */
    public StoreList awaitMarkets(Duration timeout) {
        return catalog.awaitMarkets(Deadline.after(Durations.positive("timeout", timeout)));
    }

    /**
     * One item as it is now, waiting for its market if that is still loading.
     *
     * @throws StoreException if there is no such item
     */
    public StoreItem get(String marketplaceId, String entryName) {
        return catalog.find(marketplaceId, entryName, MARKETS_TIMEOUT, () -> {});
    }

    /**
     * The items that match, best first, by the rules of {@link StoreSearch}. As with every list here,
     * {@code marketsPending} is true if more may come.
     */
    public StoreList search(String query) {
        StoreList all = list();
        return all.toBuilder().items(StoreSearch.rank(all.items(), query)).build();
    }

    /** The items of one kind that match, best first. */
    public StoreList search(String query, StoreItemKind kind) {
        return only(search(query), item -> item.kind().equals(kind));
    }

    /** The installed items. */
    public StoreList installed() {
        return only(list(), StoreItem::installed);
    }

    /** The installed items whose market has another version. */
    public StoreList checkUpdates() {
        return only(list(), Store::isOutdated);
    }

    /** The connectors that an item cannot be used without. Servers state them from revision fp-21 on. */
    public StoreList dependencies(StoreItem item) {
        Set<String> names = Set.copyOf(Objects.requireNonNullElse(item.requiredConnectors(), List.of()));
        return only(list(), other -> other.kind().equals(StoreItemKind.CONNECTOR) && names.contains(other.entryName()));
    }

    /** How to bring this item up to date on this server. Makes no call. */
    public UpdateHint updateHint(StoreItem item) {
        if (!isOutdated(item)) {
            return UpdateHint.NONE;
        }
        if (session.supports(StoreMethods.UPDATE_ENTRY)) {
            return UpdateHint.UPDATE;
        }
        return item.snapshotId() == null ? UpdateHint.UNKNOWN : UpdateHint.UNINSTALL_REINSTALL;
    }

    /** Like {@link #install(String, String, InstallOptions)}, with the default options. */
    public StoreOutcome install(StoreItem item) {
        return install(item, InstallOptions.defaults());
    }

    /** Like {@link #install(String, String, InstallOptions)}. */
    public StoreOutcome install(StoreItem item, InstallOptions options) {
        return install(item.marketplaceId(), item.entryName(), options);
    }

    /** Like {@link #install(String, String, InstallOptions)}, with the default options. */
    public StoreOutcome install(String marketplaceId, String entryName) {
        return install(marketplaceId, entryName, InstallOptions.defaults());
    }

    /**
     * Installs an item, enables its new connectors and waits until it can be used. An item that is already installed
     * is left as it is. One that is installed but cannot be used yet is no failure: see {@link StoreOutcome#unready()}.
     *
     * @throws StoreException if the item is missing or blocked, a component fails, or the wait breaks off
     */
    public StoreOutcome install(String marketplaceId, String entryName, InstallOptions options) {
        StoreItem item = current(marketplaceId, entryName, options);
        if (!item.installed()) {
            requireInstallable(item);
        }
        options.report(Stage.INSTALLING, List.of());
        StoreOutcome outcome =
                StoreOutcome.of(installEntry(marketplaceId, entryName)).orThrow("install " + item.id());
        return options.waitForReady() ? new ReadinessWait(session, options).await(outcome, !item.installed()) : outcome;
    }

    /** Like {@link #update(StoreItem, InstallOptions)}, with the default options. */
    public StoreOutcome update(StoreItem item) {
        return update(item, InstallOptions.defaults());
    }

    /**
     * Replaces an installed item with its market's version; if that fails, the old version stays. It enables nothing,
     * so a connector whose configuration changed comes back disabled. Needs revision fp-12: see {@link #updateHint}.
     *
     * @throws StoreException if the item is not installed, a component fails, or the wait breaks off
     */
    public StoreOutcome update(StoreItem item, InstallOptions options) {
        requireInstalled(current(item.marketplaceId(), item.entryName(), options));
        options.report(Stage.INSTALLING, List.of());
        StoreOutcome outcome = StoreOutcome.of(updateEntry(item.marketplaceId(), item.entryName()))
                .orThrow("update " + item.id());
        return options.waitForReady() ? new ReadinessWait(session, options).await(outcome, false) : outcome;
    }

    /**
     * Enables or disables every installed component of an item. A disabled skill is only marked so; to take it
     * away from agents, uninstall it.
     *
     * @throws StoreException if the item is not installed, or a component fails
     */
    public StoreOutcome setEnabled(StoreItem item, boolean enabled) {
        return change(item, enabled ? Components.Change.ENABLE : Components.Change.DISABLE, null);
    }

    /** Like {@link #setEnabled(StoreItem, boolean)}, for these components alone. An empty list changes nothing. */
    public StoreOutcome setEnabled(StoreItem item, boolean enabled, List<String> componentIds) {
        return change(item, enabled ? Components.Change.ENABLE : Components.Change.DISABLE, List.copyOf(componentIds));
    }

    /**
     * Removes every installed component of an item.
     *
     * @throws StoreException if the item is not installed, or a component fails
     */
    public StoreOutcome uninstall(StoreItem item) {
        return change(item, Components.Change.UNINSTALL, null);
    }

    /** Like {@link #uninstall(StoreItem)}, for these components alone. An empty list changes nothing. */
    public StoreOutcome uninstall(StoreItem item, List<String> componentIds) {
        return change(item, Components.Change.UNINSTALL, List.copyOf(componentIds));
    }

    private StoreOutcome change(StoreItem item, Components.Change change, @Nullable List<String> componentIds) {
        StoreItem current = get(item.marketplaceId(), item.entryName());
        // The snapshot decides, because an item whose components are all disabled may be listed as not installed.
        String snapshotId = current.snapshotId();
        if (snapshotId == null) {
            throw StoreException.notInstalled(current);
        }
        return components.change(current, snapshotId, change, componentIds);
    }

    private StoreItem current(String marketplaceId, String entryName, InstallOptions options) {
        return catalog.find(
                marketplaceId, entryName, MARKETS_TIMEOUT, () -> options.report(Stage.WAITING_FOR_MARKETS, List.of()));
    }

    private static void requireInstalled(StoreItem item) {
        if (!item.installed()) {
            throw StoreException.notInstalled(item);
        }
    }

    private static void requireInstallable(StoreItem item) {
        String reason = item.blockedReason();
        if (reason == null && Boolean.FALSE.equals(item.available())) {
            reason = Objects.requireNonNullElse(item.unavailableReason(), "its market lists it as unavailable");
        }
        if (reason != null) {
            throw new StoreException(Reason.ITEM_BLOCKED, item.id() + " cannot be installed: " + reason);
        }
    }

    private static boolean isOutdated(StoreItem item) {
        return item.installed() && item.updateAvailable();
    }

    private static StoreList only(StoreList list, Predicate<StoreItem> wanted) {
        return list.toBuilder()
                .items(list.items().stream().filter(wanted).toList())
                .build();
    }
}
