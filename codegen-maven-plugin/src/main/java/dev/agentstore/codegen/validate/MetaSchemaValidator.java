package dev.agentstore.codegen.validate;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.problem.Problems;
import dev.agentstore.schema.BundledSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Runs networknt over each file, and gives its findings their lines. */
public final class MetaSchemaValidator {
    private static final Schema DOCUMENT = load();
    private static final Schema TYPES_FILE = DOCUMENT.getSubSchema(
            new NodePath(PathType.JSON_POINTER).append("definitions").append("typesFile"));

    private MetaSchemaValidator() {}

    /** Reports whatever the meta-schema does not allow. The linker's plainer words about the same place win. */
    public static void validate(SchemaFiles files, Problems problems) {
        Node root = files.root();
        for (Node file : files.all()) {
            if (file.equals(root) || file.has("definitions")) {
                for (var error : (file.equals(root) ? DOCUMENT : TYPES_FILE).validate(file.json())) {
                    Node place = find(file, error.getInstanceLocation());
                    String property = error.getProperty();
                    problems.addFallback(
                            (property == null ? place : place.placeOf(property)).location(), error.getMessage());
                }
            }
        }
    }

    private static Node find(Node file, NodePath path) {
        Node node = file;
        for (int i = 0; i < path.getNameCount(); i++) {
            node = node.placeOf(path.getName(i));
        }
        return node;
    }

    private static Schema load() {
        try (InputStream in = BundledSchema.metaSchema()) {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
