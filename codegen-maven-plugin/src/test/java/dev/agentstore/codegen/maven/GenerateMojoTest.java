package dev.agentstore.codegen.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.fixture.Schemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateMojoTest {
    private static final String GROUP = "dev.agentstore";

    private final GenerateMojo goal = new GenerateMojo();
    private final List<String> log = new ArrayList<>();

    @TempDir
    Path dir;

    private Path pluginJar;

    @BeforeEach
    void configure() throws IOException {
        pluginJar = Files.createFile(dir.resolve("plugin.jar"));
        goal.plugin = new PluginDescriptor();
        goal.plugin.setGroupId(GROUP);
        goal.plugin.setPlugin(new Plugin());
        goal.plugin.setPluginArtifact(artifact("agent-store-maven-plugin"));
        goal.plugin.getPluginArtifact().setFile(pluginJar.toFile());
        goal.project = new MavenProject();
        goal.project.getBuild().setDirectory(dir.resolve("target").toString());
        goal.project.setArtifacts(Set.of(artifact("agent-store-runtime")));
        goal.execution = new MojoExecution(null, "default");
        goal.packageName = "library";
        goal.schema = Schemas.LIBRARY.toFile();
        goal.outputDirectory = dir.resolve("out").toFile();
        goal.setLog(new SystemStreamLog() {
            @Override
            public void info(CharSequence line) {
                log.add(line.toString());
            }
        });
    }

    private static Artifact artifact(String name) {
        return new DefaultArtifact(GROUP, name, "1-SNAPSHOT", "compile", "jar", null, new DefaultArtifactHandler());
    }

    @Test
    void runsAgainOnlyOnceASnapshotOfThePluginHasChanged() throws Exception {
        goal.execute();
        goal.execute();
        Files.setLastModifiedTime(pluginJar, FileTime.fromMillis(1_000));
        goal.execute();

        assertThat(log).map(line -> line.startsWith("Generated 2 methods")).containsExactly(true, false, true);
    }

    @Test
    void aSkippedRunStillAddsTheSourceRoot() throws Exception {
        goal.skip = true;

        goal.execute();

        assertThat(goal.project.getCompileSourceRoots()).containsExactly(goal.outputDirectory.getPath());
        assertThat(goal.outputDirectory).doesNotExist();
    }

    @Test
    void theUsersMistakesAreFailuresAndTheDisksAreErrors() throws IOException {
        Files.createFile(goal.outputDirectory.toPath());
        assertThatThrownBy(goal::execute)
                .isInstanceOf(MojoExecutionException.class)
                .hasMessageContaining("Cannot update");

        goal.packageName = "no name";
        assertThatThrownBy(goal::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("packageName");

        goal.project.setArtifacts(Set.of());
        assertThatThrownBy(goal::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("agent-store-runtime");
    }
}
