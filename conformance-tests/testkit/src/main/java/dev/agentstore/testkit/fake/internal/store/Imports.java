package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Folders;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The imported snapshots. The fake reads no files: it knows a source folder by its name alone. */
public final class Imports {
    private static final int LISTED = 50;

    private final World world;
    private final Deque<Snapshot> newestFirst = new ArrayDeque<>();

    public Imports(World world, Handlers handlers) {
        this.world = world;
        handlers.on("import/run", this::importFolder);
        handlers.on("import/list", call -> Json.array(all().limit(LISTED).map(Snapshot::summary)));
        handlers.on("import/get", call -> require(call.text("snapshot_id")).detail());
    }

    Stream<Snapshot> all() {
        return newestFirst.stream();
    }

    Stream<Component> components() {
        return all().flatMap(snapshot -> snapshot.components.stream());
    }

    Optional<Snapshot> find(String id) {
        return all().filter(snapshot -> snapshot.id.equals(id)).findFirst();
    }

    Snapshot require(String id) {
        return find(id).orElseThrow(() -> Refusal.notFound("snapshot " + id));
    }

    Optional<Snapshot> installed(String source, String entryName) {
        return all().filter(it -> it.isOf(source, entryName) && !it.installed().isEmpty())
                .findFirst();
    }

    /** Imports the entry, unless that version is there already. */
    Snapshot snapshot(String source, Entry entry) {
        return all().filter(it ->
                        it.isOf(source, entry.name()) && it.entry.version().equals(entry.version()))
                .findFirst()
                .orElseGet(() -> {
                    newestFirst.addFirst(new Snapshot(source, entry));
                    return newestFirst.getFirst();
                });
    }

    JsonNode importEntry(String source, Entry entry) {
        int before = newestFirst.size();
        return snapshot(source, entry).importResult(newestFirst.size() == before);
    }

    private JsonNode importFolder(Call call) {
        String path = call.text("source_path");
        for (String source : world.sources()) {
            Optional<Entry> entry = world.entry(source, Folders.name(path));
            if (entry.isPresent()) {
                return importEntry(source, entry.get());
            }
        }
        if (!Folders.exists(path)) {
            throw new Refusal("not_found", "Not found: import source does not exist or is not a directory");
        }
        // A failed import is a successful call.
        Entry unreadable = new Entry(
                Json.object("name", "unknown", "version", "0", "import_errors", List.of("no manifest in " + path)));
        return new Snapshot(path, unreadable).importResult(false);
    }
}
