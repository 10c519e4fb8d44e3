package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The store methods: the entries of all markets as one list, installed or updated in one call. */
public record Storefront(Contract contract, World world, Markets markets, Imports imports, Installs installs) {
    public void register(Handlers handlers) {
        handlers.on("store/list", call -> list());
        handlers.on("store/install-entry", this::install);
        handlers.on("store/update-entry", this::update);
    }

    private JsonNode list() {
        // Read first: a download that ends in between must not look like a complete, empty store.
        boolean pending = world.marketsPending();
        Stream<JsonNode> items = markets.list()
                .flatMap(market -> world.entries(market.source()).stream().map(entry -> item(market, entry)));
        return Json.object("items", Json.array(items), "markets_pending", pending ? true : null);
    }

    private JsonNode item(Markets.Market market, Entry entry) {
        Snapshot installed = imports.installed(market.source(), entry.name()).orElse(null);
        String chineseName = Json.optionalText(entry.display().path("display_name"), "zh");
        return Json.object(
                        "id",
                        market.id() + "/" + entry.name(),
                        "marketplace_id",
                        market.id(),
                        "marketplace_name",
                        market.id(),
                        "entry_name",
                        entry.name(),
                        "kind",
                        entry.kind(),
                        "name",
                        chineseName == null ? entry.name() : chineseName,
                        "description",
                        entry.description(),
                        "version",
                        entry.version(),
                        "source_kind",
                        "directory",
                        "installed",
                        installed != null,
                        "update_available",
                        installed != null && !installed.entry.version().equals(entry.version()),
                        "snapshot_id",
                        installed == null ? null : installed.id,
                        "installed_version",
                        installed == null ? null : installed.entry.version(),
                        "avatar_url",
                        entry.avatarUrl(contract, "/store/" + market.id() + "/entries/" + entry.name()),
                        "blocked_reason",
                        entry.blockedReason())
                .setAll(entry.display());
    }

    /** Never upgrades: an entry that is installed in any version is left alone. */
    private JsonNode install(Call call) {
        Entry entry = markets.entry(call);
        String source = markets.find(call).source();
        Optional<Snapshot> installed = imports.installed(source, entry.name());
        return installed.isPresent()
                ? alreadyInstalled(call, installed.get())
                : installFresh(call, imports.snapshot(source, entry), entry);
    }

    /** Installs the new version first, and releases the old one only if that worked. */
    private JsonNode update(Call call) {
        Entry entry = markets.entry(call);
        String source = markets.find(call).source();
        Snapshot old = imports.installed(source, entry.name())
                .orElseThrow(() -> Refusal.invalid("entry " + entry.name() + " is not installed"));
        if (old.entry.version().equals(entry.version())) {
            return alreadyInstalled(call, old);
        }
        Snapshot fresh = imports.snapshot(source, entry);
        ObjectNode result = installFresh(call, fresh, entry)
                .put("previous_version", old.entry.version())
                .put("previous_snapshot_id", old.id);
        if (!result.path("errors").isEmpty()) {
            fresh.installed().forEach(installs::uninstall);
            return result.put("installed_count", 0);
        }
        List<Component> released = old.installed();
        released.forEach(installs::uninstall);
        return result.put("released_count", released.size());
    }

    private ObjectNode installFresh(Call call, Snapshot snapshot, Entry entry) {
        String blocked = entry.blockedReason();
        return blocked == null
                ? result(call, snapshot, installs.install(snapshot))
                : nothingInstalled(call, snapshot).setAll(Json.object("errors", List.of(blocked)));
    }

    private static JsonNode alreadyInstalled(Call call, Snapshot snapshot) {
        return nothingInstalled(call, snapshot)
                .setAll(Json.object("reused", true, "warnings", List.of("entry already installed")));
    }

    private static ObjectNode nothingInstalled(Call call, Snapshot snapshot) {
        return result(call, snapshot, new Installs.Outcomes(List.of()));
    }

    private static ObjectNode result(Call call, Snapshot snapshot, Installs.Outcomes outcomes) {
        return outcomes.report(snapshot)
                .put("marketplace_id", call.text("marketplace_id"))
                .put("entry_name", call.text("entry_name"))
                .put("reused", false);
    }
}
