package dev.agentstore.codegen.maven;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.junit.jupiter.api.Test;

class RuntimeCheckTest {
    @Test
    void saysWhatToDeclareWhenTheRuntimeIsMissing() {
        assertThatThrownBy(() -> RuntimeCheck.require(List.of(), "dev.agentstore", "1.2"))
                .hasMessageContainingAll(
                        "does not have it", "<artifactId>agent-store-runtime</artifactId>", "<version>1.2</version>");
    }

    @Test
    void namesBothVersionsWhenTheyDiffer() {
        assertThatThrownBy(() -> RuntimeCheck.require(runtime("1.1"), "dev.agentstore", "1.2"))
                .hasMessageContainingAll("needs agent-store-runtime 1.2", "has version 1.1");
    }

    @Test
    void takesADeployedSnapshotForItsVersion() {
        assertThatCode(() -> RuntimeCheck.require(runtime("1.2-20270102.101500-3"), "dev.agentstore", "1.2-SNAPSHOT"))
                .doesNotThrowAnyException();
    }

    private static List<Artifact> runtime(String version) {
        return List.of(
                new DefaultArtifact("dev.agentstore", "agent-store-runtime", version, "compile", "jar", "", null));
    }
}
