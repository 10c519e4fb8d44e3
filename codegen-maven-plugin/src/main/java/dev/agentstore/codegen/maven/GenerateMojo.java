package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.Generation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Generates records, codecs, typed stubs and transports from the protocol schema, and adds them to the build. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyCollection = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends SchemaGoal {
    /** The package of the generated code, such as <code>com.example.store</code>. */
    @Parameter(property = "agent-store.packageName", required = true)
    String packageName;

    /** The source root to write to. Files in it that the plugin did not write are left alone. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/agent-store", required = true)
    File outputDirectory;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        project.addCompileSourceRoot(outputDirectory.getPath());
        super.execute();
    }

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        RuntimeCheck.require(
                project.getArtifacts(),
                plugin.getGroupId(),
                plugin.getPluginArtifact().getBaseVersion());
        try {
            getLog().info(generation().run());
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot update " + outputDirectory + ": " + e, e);
        }
    }

    private Generation generation() throws IOException, MojoFailureException {
        String recordName = execution.getExecutionId().replaceAll("[^\\w-]", "_") + ".txt";
        try {
            return new Generation(
                    source(schema),
                    packageName,
                    revision,
                    outputDirectory.toPath(),
                    Path.of(project.getBuild().getDirectory(), "maven-status", "agent-store-maven-plugin", recordName),
                    version(plugin.getPluginArtifact()));
        } catch (IllegalArgumentException e) {
            throw new MojoFailureException(e.getMessage());
        }
    }

    /** A snapshot's code changes while its version does not. In a reactor it is a directory of classes. */
    private static String version(Artifact plugin) throws IOException {
        if (!plugin.isSnapshot()) {
            return plugin.getVersion();
        }
        try (Stream<Path> files = Files.walk(plugin.getFile().toPath())) {
            long changed = files.filter(file -> file.toString().endsWith(".class")
                            || file.toString().endsWith(".jar"))
                    .mapToLong(file -> file.toFile().lastModified())
                    .max()
                    .orElse(0);
            return plugin.getVersion() + "@" + changed;
        }
    }
}
