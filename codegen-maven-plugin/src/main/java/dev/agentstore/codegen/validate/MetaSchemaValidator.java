package dev.agentstore.codegen.validate;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.NodeParser;
import dev.agentstore.codegen.problem.Problem;
import dev.agentstore.schema.BundledSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;

/** Runs networknt over each file, and gives its findings their lines. */
public final class MetaSchemaValidator {
    private static final Schema DOCUMENT = load();
    private static final Schema TYPES_FILE = DOCUMENT.getSubSchema(
            new NodePath(PathType.JSON_POINTER).append("definitions").append("typesFile"));

    private MetaSchemaValidator() {}

    /** Returns whatever the meta-schema does not allow. It changes nothing, so it can run beside the linker. */
    public static List<Problem> validate(Node root, List<Node> files) {
        List<Problem> problems = new ArrayList<>();
        for (Node file : files) {
            if (file.equals(root) || file.has("definitions")) {
                check(file, file.equals(root) ? DOCUMENT : TYPES_FILE, problems);
            }
        }
        return problems;
    }

    private static void check(Node file, Schema metaSchema, List<Problem> problems) {
        try {
            for (var error : metaSchema.validate(file.json())) {
                Node place = find(file, error.getInstanceLocation());
                String property = error.getProperty();
                problems.add(new Problem(
                        (property == null ? place : place.placeOf(property)).location(), error.getMessage()));
            }
        } catch (JacksonException e) {
            // networknt gives up on a count such as 1e300.
            problems.add(new Problem(file.location(), "This file cannot be checked: " + e.getOriginalMessage()));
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
                    .getSchema(NodeParser.plainValue("meta-schema", in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
