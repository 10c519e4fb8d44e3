package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An imported version of an entry. */
final class Snapshot {
    final String id = Ids.next();
    final String source;
    final Entry entry;
    final List<Component> components;

    private final long importedAt = System.currentTimeMillis();

    Snapshot(String source, Entry entry) {
        this.source = source;
        this.entry = entry;
        this.components = entry.definition()
                .path("components")
                .valueStream()
                .map(definition -> new Component(id, entry, definition))
                .toList();
    }

    boolean isOf(String source, String entryName) {
        return this.source.equals(source) && entry.name().equals(entryName);
    }

    List<Component> installed() {
        return components.stream().filter(Component::isInstalled).toList();
    }

    ObjectNode summary() {
        boolean warns = !errors().isEmpty() || entry.kind().equals("connector");
        String completed = warns ? "completed-with-warnings" : "completed";
        return Json.object(
                "snapshot_id", id,
                "name", entry.name(),
                "version", entry.version(),
                "source_kind", entry.sourceKind(),
                "status", components.isEmpty() ? "blocked" : completed,
                "component_count", components.size(),
                "imported_at", importedAt);
    }

    /** The result of an import. Only the first one reports what was wrong with the files. */
    JsonNode importResult(boolean reused) {
        ObjectNode result = report().put("reused", reused);
        return reused ? result.put("status", "completed") : result.setAll(Json.object("errors", errors()));
    }

    private ObjectNode report() {
        return summary()
                .setAll(Json.object(
                        "content_digest", Ids.digest(entry.name() + "@" + entry.version()),
                        "component_status", compatibility(),
                        "warnings", List.of(),
                        "errors", List.of()));
    }

    JsonNode detail() {
        ObjectNode common = Json.object("compatibility", compatibility(), "warnings", List.of());
        return report().set(
                        "components",
                        Json.array(components.stream().map(it -> it.identity().setAll(common))));
    }

    private List<String> errors() {
        return Json.texts(entry.definition(), "import_errors");
    }

    private JsonNode compatibility() {
        return Json.object(
                "semantic_status",
                components.isEmpty() ? "blocked" : "compatible_with_adapter",
                "runtime_status",
                "not-verified",
                "distribution_status",
                "local-only",
                "reasons",
                List.of());
    }
}
