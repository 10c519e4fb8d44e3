package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.problem.SchemaException;
import java.io.File;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/** Turns a goal's schema and revision parameters into a protocol. */
final class Schemas {
    private Schemas() {}

    static Protocol read(@Nullable File schema, @Nullable String revision) throws MojoFailureException {
        try {
            Protocol whole =
                    SchemaReader.read(schema == null ? SchemaSource.bundled() : SchemaSource.of(schema.toPath()));
            return revision == null ? whole : whole.upTo(revision);
        } catch (SchemaException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
    }
}
