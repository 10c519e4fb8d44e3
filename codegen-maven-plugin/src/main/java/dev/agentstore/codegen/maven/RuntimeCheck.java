package dev.agentstore.codegen.maven;

import java.util.Collection;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;

/** Generated code is written for the runtime of the plugin's own version. Without it, javac would list hundreds of errors. */
final class RuntimeCheck {
    private static final String RUNTIME = "agent-store-runtime";

    private RuntimeCheck() {}

    static void require(Collection<Artifact> dependencies, String groupId, String version) throws MojoFailureException {
        Optional<String> found = dependencies.stream()
                .filter(artifact -> artifact.getGroupId().equals(groupId)
                        && artifact.getArtifactId().equals(RUNTIME))
                .map(Artifact::getBaseVersion)
                .findFirst();
        if (found.filter(version::equals).isPresent()) {
            return;
        }
        String has = found.map(other -> "has version " + other).orElse("does not have it in compile scope");
        throw new MojoFailureException(String.join(
                "\n",
                "Generated code needs " + RUNTIME + " " + version + ", the plugin's own version, but this project "
                        + has + ". Declare:",
                "  <dependency>",
                "    <groupId>" + groupId + "</groupId>",
                "    <artifactId>" + RUNTIME + "</artifactId>",
                "    <version>" + version + "</version>",
                "  </dependency>"));
    }
}
