package dev.agentstore.testkit.fake;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The imported snapshots. The fake reads no files: it knows a source folder by its name alone. */
final class Imports {
    private static final int LISTED = 50;

    private final FakeStore store;
    private final Deque<Snapshot> newestFirst = new ArrayDeque<>();

    Imports(FakeStore store, Handlers handlers) {
        this.store = store;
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
        return find(id).orElseThrow(() -> FakeError.notFound("snapshot " + id));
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
        for (String source : store.sources()) {
            Optional<Entry> entry = store.entry(source, Folders.name(path));
            if (entry.isPresent()) {
                return importEntry(source, entry.get());
            }
        }
        if (!Folders.exists(path)) {
            throw new FakeError("not_found", "Not found: import source does not exist or is not a directory");
        }
        // A failed import is a successful call.
        Entry unreadable = new Entry(
                Json.object("name", "unknown", "version", "0", "import_errors", List.of("no manifest in " + path)));
        return new Snapshot(path, unreadable).importResult(false);
    }
}
