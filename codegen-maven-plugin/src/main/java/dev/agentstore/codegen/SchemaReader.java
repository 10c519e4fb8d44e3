package dev.agentstore.codegen;

import dev.agentstore.codegen.link.ProtocolLinker;
import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.problem.Problem;
import dev.agentstore.codegen.problem.Problems;
import dev.agentstore.codegen.validate.MetaSchemaValidator;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Loads, validates and links a schema. */
public final class SchemaReader {
    private SchemaReader() {}

    /**
     * Returns the protocol that a schema describes.
     *
     * @throws SchemaException with every problem that the schema has
     */
    public static Protocol read(SchemaSource source) {
        Problems problems = new Problems();
        return read(SchemaFiles.load(source, problems), problems);
    }

    /** Like {@link #read(SchemaSource)}, for files that were loaded with these problems. */
    public static Protocol read(SchemaFiles files, Problems problems) {
        Node root = files.root();
        List<Node> all = files.all();
        // Both stages spend most of their time loading classes, so they go side by side.
        CompletableFuture<List<Problem>> invalid =
                CompletableFuture.supplyAsync(() -> MetaSchemaValidator.validate(root, all));
        Protocol protocol = ProtocolLinker.link(files);
        invalid.join().forEach(problems::addFallback);
        problems.throwIfAny();
        return protocol;
    }
}
