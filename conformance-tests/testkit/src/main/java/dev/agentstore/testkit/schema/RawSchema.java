package dev.agentstore.testkit.schema;

import dev.agentstore.schema.BundledSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** An OpenRPC document with every file that it refers to. Immutable and safe to share between threads. */
public final class RawSchema {
    private final LinkedDocument document;
    private final List<String> revisions;
    private final Map<String, RevisionSchema> views = new ConcurrentHashMap<>();

    private RawSchema(LinkedDocument document) {
        this.document = document;
        List<String> declared = declaredRevisions().stream()
                .map(revision -> revision.path("id").asString())
                .toList();
        this.revisions =
                declared.isEmpty() ? List.of(document.root().at("/info/version").asString("")) : declared;
    }

    /** {@return the App Server schema that ships with this library} */
    public static RawSchema bundled() {
        return Bundled.SCHEMA;
    }

    /**
     * Reads a document from disk. A {@code $ref} may name other files by relative path, and never a URL.
     *
     * @param rootFile the OpenRPC document
     * @return the schema
     * @throws IllegalArgumentException if a file is unreadable or not JSON, or a {@code $ref} leads nowhere
     */
    public static RawSchema load(Path rootFile) {
        Path root = rootFile.toAbsolutePath();
        return new RawSchema(new LinkedDocument(
                String.valueOf(root.getFileName()), name -> Files.newInputStream(root.resolveSibling(name))));
    }

    /** {@return the revision ids, oldest first; for a document that lists none, its {@code info.version}} */
    public List<String> revisions() {
        return revisions;
    }

    /** {@return the ids of the revisions that a released server speaks, oldest first} */
    public List<String> releasedRevisions() {
        if (declaredRevisions().isEmpty()) {
            return revisions;
        }
        return declaredRevisions().stream()
                .filter(revision -> revision.path("released").asBoolean(false))
                .map(revision -> revision.path("id").asString())
                .toList();
    }

    /**
     * Returns the protocol as one revision has it.
     *
     * @param revision one of {@link #revisions()}
     * @return that revision's methods, notifications and errors
     * @throws IllegalArgumentException if the document has no such revision
     */
    public RevisionSchema at(String revision) {
        if (!revisions.contains(revision)) {
            throw new IllegalArgumentException("The schema has no revision '" + revision + "'; it has " + revisions);
        }
        return views.computeIfAbsent(
                revision, id -> new RevisionSchema(id, document, new RevisionFilter(revisions, id)));
    }

    /** {@return the protocol as the last revision has it} */
    public RevisionSchema newest() {
        return at(revisions.get(revisions.size() - 1));
    }

    private List<JsonNode> declaredRevisions() {
        return document.root().path("x-revisions").valueStream().toList();
    }

    private static final class Bundled {
        static final RawSchema SCHEMA = new RawSchema(new LinkedDocument(BundledSchema.ROOT, BundledSchema::open));
    }
}
