package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.problem.SchemaException;
import java.io.File;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals that read a schema have in common. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class SchemaGoal extends AbstractMojo {
    /** The schema's root document. By default the schema that ships with the plugin. */
    @Parameter(property = "agent-store.schema")
    @Nullable
    File schema;

    /** Takes the protocol as it stood at this revision: that one and all before it. By default the newest. */
    @Parameter(property = "agent-store.revision")
    @Nullable
    String revision;

    /** Whether to do nothing. Sources that an earlier run generated are still compiled. */
    @Parameter(property = "agent-store.skip", defaultValue = "false")
    boolean skip;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    PluginDescriptor plugin;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped.");
            return;
        }
        OptionCheck.require(plugin);
        try {
            run();
        } catch (SchemaException e) {
            throw new MojoFailureException(e.getMessage());
        }
    }

    /** Does the goal's work. A {@link SchemaException} fails the build with its message. */
    abstract void run() throws MojoExecutionException, MojoFailureException;

    static SchemaSource source(@Nullable File schema) {
        return schema == null ? SchemaSource.bundled() : SchemaSource.of(schema.toPath());
    }
}
