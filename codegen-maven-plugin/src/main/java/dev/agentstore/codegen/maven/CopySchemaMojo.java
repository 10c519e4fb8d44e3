package dev.agentstore.codegen.maven;

import dev.agentstore.schema.BundledSchema;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Copies the schema that ships with the plugin into a directory, to be edited there. If a file there differs from the
 * shipped one, it writes nothing. It needs no project, and runs once in a multi-module build.
 */
@Mojo(name = "copy-schema", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class CopySchemaMojo extends AbstractMojo {
    /** Where the files go. */
    @Parameter(property = "agent-store.schemaDirectory", defaultValue = "src/main/protocol")
    File schemaDirectory;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        try {
            getLog().info("Your copy of the schema is " + BundledSchema.copyTo(schemaDirectory.toPath()));
        } catch (FileAlreadyExistsException e) {
            throw new MojoFailureException(
                    e.getMessage() + ". Nothing was overwritten. For a fresh copy beside yours, name another place with"
                            + " -Dagent-store.schemaDirectory=DIR.",
                    e);
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot copy the schema to " + schemaDirectory + ": " + e, e);
        }
    }
}
