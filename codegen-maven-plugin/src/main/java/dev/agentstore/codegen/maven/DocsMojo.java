package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.reference.Reference;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Writes a Markdown reference of a schema's methods, routes, notifications, types, errors and revisions, or checks that
 * a committed one is current. It needs no project.
 */
@Mojo(name = "docs", defaultPhase = LifecyclePhase.VERIFY, requiresProject = false, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class DocsMojo extends SchemaGoal {
    /** Where the pages go. A file there that this goal did not write is never replaced. */
    @Parameter(property = "agent-store.docsDirectory", defaultValue = "target/agent-store-reference")
    File docsDirectory;

    /** Whether to write nothing, and fail if the pages are missing or out of date. */
    @Parameter(property = "agent-store.check", defaultValue = "false")
    boolean check;

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        Reference reference = new Reference(SchemaReader.read(source(schema)).upTo(revision));
        Path directory = docsDirectory.toPath().normalize();
        try {
            List<Path> stale = check ? reference.stalePages(directory) : reference.writeTo(directory);
            if (stale.isEmpty()) {
                getLog().info("The reference in " + directory + " is up to date");
            } else if (check) {
                throw new MojoFailureException("The reference in " + directory + " does not match the schema: "
                        + stale.stream().map(Path::getFileName).toList()
                        + ". Run the build with -Dagent-store.check=false to rewrite it.");
            } else {
                stale.forEach(page -> getLog().info("Wrote " + page));
            }
        } catch (FileAlreadyExistsException e) {
            throw new MojoFailureException(
                    e.getMessage() + ". Move it, or choose another place with -Dagent-store.docsDirectory=DIR.", e);
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot use " + directory + " for the reference: " + e, e);
        }
    }
}
