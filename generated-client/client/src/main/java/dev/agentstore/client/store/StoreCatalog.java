package dev.agentstore.client.store;

import dev.agentstore.client.internal.poll.Deadline;
import dev.agentstore.client.internal.poll.PatientCaller;
import dev.agentstore.client.internal.poll.Pauses;
import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.AppServerStubs;
import dev.agentstore.protocol.model.MarketplaceSummary;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreList;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.session.Session;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Reads the catalog of a server whose markets may not have loaded yet. */
final class StoreCatalog {
    private final Session session;

    StoreCatalog(Session session) {
        this.session = session;
    }

    StoreList awaitMarkets(Deadline deadline) {
        StoreList list = poll(deadline, any -> false, () -> {});
        List<MarketplaceSummary> unfetched = within(
                        deadline, stubs -> stubs.markets().list())
                .stream()
                .filter(StoreCatalog::isUnfetched)
                .toList();
        return unfetched.isEmpty() ? list : download(unfetched, deadline);
    }

    StoreItem find(String marketplaceId, String entryName, Duration timeout, Runnable onWait) {
        Deadline deadline = Deadline.after(timeout);
        Predicate<StoreItem> wanted = item ->
                item.marketplaceId().equals(marketplaceId) && item.entryName().equals(entryName);
        List<StoreItem> items = poll(deadline, wanted, onWait).items();
        Optional<StoreItem> found = items.stream().filter(wanted).findFirst();
        if (found.isPresent()) {
            return found.get();
        }
        List<MarketplaceSummary> all = within(deadline, stubs -> stubs.markets().list());
        MarketplaceSummary market = all.stream()
                .filter(each -> each.marketplaceId().equals(marketplaceId))
                .findFirst()
                .orElseThrow(() -> new StoreException(
                        Reason.ITEM_NOT_FOUND,
                        "There is no market \"" + marketplaceId + "\". The markets are "
                                + all.stream()
                                        .map(MarketplaceSummary::marketplaceId)
                                        .sorted()
                                        .toList() + "."));
        if (isUnfetched(market)) {
            onWait.run();
            items = download(List.of(market), deadline).items();
        }
        String advice = adviceOn(entryName, items);
        return items.stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow(() -> new StoreException(
                        Reason.ITEM_NOT_FOUND,
                        "The market \"" + marketplaceId + "\" has no entry \"" + entryName + "\". " + advice));
    }

    /** People give the name that the store shows, a part of the entry's name, or another market. */
    private static String adviceOn(String entryName, List<StoreItem> items) {
        return StoreSearch.rank(items, entryName).stream()
                .findFirst()
                .map(item -> "Did you mean \"" + item.entryName() + "\" in \"" + item.marketplaceId() + "\"?")
                .orElse("Look for it with store().search.");
    }

    /** Lists until no market is pending, or the wanted item is there. */
    private StoreList poll(Deadline deadline, Predicate<StoreItem> wanted, Runnable onWait) {
        Pauses pauses = new Pauses(deadline);
        while (true) {
            StoreList list = within(deadline, stubs -> stubs.store().list());
            if (!Boolean.TRUE.equals(list.marketsPending())
                    || list.items().stream().anyMatch(wanted)) {
                return list;
            }
            if (deadline.isExpired()) {
                throw stillLoading();
            }
            onWait.run();
            pauses.pause();
        }
    }

    private StoreList download(List<MarketplaceSummary> unfetched, Deadline deadline) {
        for (MarketplaceSummary market : unfetched) {
            within(deadline, stubs -> stubs.markets().refresh(market.marketplaceId()));
        }
        return within(deadline, stubs -> stubs.store().list());
    }

    /** The oldest servers do not report that they are loading: they hold back the answer to a list call instead. */
    private <T> T within(Deadline deadline, Function<AppServerStubs, T> call) {
        try {
            return call.apply(new AppServerStubs(new PatientCaller(session, deadline)));
        } catch (RequestTimeoutException e) {
            throw deadline.isExpired() ? stillLoading() : e;
        }
    }

    /** Newer servers register their default markets without downloading them. */
    private static boolean isUnfetched(MarketplaceSummary market) {
        return market.enabled() && market.entryCount() == 0 && market.resolvedRevision() == null;
    }

    private static StoreException stillLoading() {
        return new StoreException(
                Reason.MARKETS_PENDING,
                "The server is still loading its markets. Try again later, or allow awaitMarkets more time.");
    }
}
