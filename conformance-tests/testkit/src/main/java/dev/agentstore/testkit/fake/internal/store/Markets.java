package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Folders;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The registered markets. A source is known by its last path segment, so any path to {@code extras} finds it. */
public final class Markets {
    /** {@code source} names the market's entries in the {@link World}. */
    record Market(String id, String source, ObjectNode settings) {}

    private final World world;
    private final Imports imports;
    private final Installs installs;
    private final Map<String, Market> byId = new TreeMap<>();

    public Markets(World world, Handlers handlers, Imports imports, Installs installs) {
        this.world = world;
        this.imports = imports;
        this.installs = installs;
        handlers.on("market/add", this::add);
        handlers.on("market/list", call -> Json.array(list().map(this::summary)));
        handlers.on("market/get", this::detail);
        handlers.on("market/remove", this::remove);
        handlers.on("market/auto-update", this::setAutoUpdate);
        handlers.on("market/refresh", this::refresh);
        handlers.on(
                "market/entry-import", call -> imports.importEntry(find(call).source(), entry(call)));
    }

    /** Only listing registers the default markets, and it brings back one that was removed. */
    Stream<Market> list() {
        if (!world.marketsPending()) {
            world.defaultSources().forEach(source -> register(source, source, "directory"));
        }
        return byId.values().stream();
    }

    Market find(Call call) {
        Market market = byId.get(call.text("marketplace_id"));
        if (market == null) {
            throw Refusal.notFound("marketplace " + call.text("marketplace_id"));
        }
        return market;
    }

    Entry entry(Call call) {
        String name = call.text("entry_name");
        return world.entry(find(call).source(), name).orElseThrow(() -> Refusal.notFound("entry " + name));
    }

    private Market register(String id, String source, String sourceKind) {
        ObjectNode settings = Json.object(
                "marketplace_id",
                id,
                "name",
                id,
                "source_kind",
                sourceKind,
                "auto_update",
                false,
                "enabled",
                true,
                "added_at",
                System.currentTimeMillis());
        return byId.computeIfAbsent(id, key -> new Market(id, source, settings));
    }

    private JsonNode add(Call call) {
        String path = call.text("source");
        String source = Folders.name(path);
        if (!world.sources().contains(source) && !Folders.exists(path)) {
            throw call.text("source_kind").equals("directory")
                    ? new Refusal("not_found", "Not found: marketplace directory not found: " + path)
                    : new Refusal("internal_error", "could not fetch the marketplace at " + path);
        }
        String name = call.text("name");
        return summary(register(name.isBlank() ? source : name, source, call.text("source_kind")));
    }

    private ObjectNode summary(Market market) {
        return market.settings()
                .deepCopy()
                .put("entry_count", world.entries(market.source()).size());
    }

    private JsonNode detail(Call call) {
        var unused = list();
        Market market = find(call);
        Stream<JsonNode> entries = world.entries(market.source()).stream()
                .map(entry -> Json.object(
                                "name", entry.name(),
                                "source_kind", "directory",
                                "source", entry.name(),
                                "description", entry.description(),
                                "blocked_reason", entry.blockedReason())
                        .setAll(entry.listing()));
        return summary(market).set("entries", Json.array(entries));
    }

    private JsonNode remove(Call call) {
        Market market = find(call);
        byId.remove(market.id());
        boolean cascade = call.params().path("cascade").asBoolean(true);
        List<Snapshot> snapshots = imports.all()
                .filter(snapshot -> cascade && snapshot.source.equals(market.source()))
                .toList();
        List<Component> installed =
                snapshots.stream().flatMap(it -> it.installed().stream()).toList();
        installed.forEach(installs::uninstall);
        return Json.object(
                "marketplace_id", market.id(),
                "snapshots", Json.array(snapshots.stream().map(snapshot -> snapshot.id)),
                "uninstalled_components", Json.array(installed.stream().map(Component::id)),
                "warnings", List.of());
    }

    private JsonNode setAutoUpdate(Call call) {
        Market market = find(call);
        market.settings().put("auto_update", call.params().path("enabled").asBoolean(true));
        return summary(market);
    }

    private JsonNode refresh(Call call) {
        Market market = find(call);
        return Json.object(
                "marketplace_id", market.id(),
                "changed", false,
                "resolved_revision", "directory",
                "entry_count", world.entries(market.source()).size(),
                "warnings", List.of());
    }
}
