package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerBinaryTest {
    @TempDir
    Path dir;

    private final Environment environment = new Environment(new HashMap<>());
    private Path onPath;

    @BeforeEach
    void putOneOnThePath() throws IOException {
        onPath = executable(environment.isWindows() ? "flowy-agent-store.exe" : "flowy-agent-store");
        environment.set(
                "PATH", String.join(File.pathSeparator, "", dir.resolve("empty").toString(), dir.toString()));
    }

    @Test
    void theOptionComesBeforeTheVariableAndTheVariableBeforeThePath() throws IOException {
        environment.set("AGENT_STORE_BIN", " ");
        assertThat(ServerBinary.resolve(null, environment)).isEqualTo(onPath);
        Path named = executable("named");
        environment.set("AGENT_STORE_BIN", named.toString());
        assertThat(ServerBinary.resolve(null, environment)).isEqualTo(named);
        Path option = executable("option");
        assertThat(ServerBinary.resolve(option, environment)).isEqualTo(option);
    }

    @Test
    void whiteSpaceBehindTheVariableIsNoPartOfThePath() throws IOException {
        Path named = executable("named");
        environment.set("AGENT_STORE_BIN", "\"" + named + "\" \r");

        assertThat(ServerBinary.resolve(null, environment)).isEqualTo(named);
    }

    @Test
    void defect31_aWrongOptionDoesNotFallThrough() {
        assertThatThrownBy(() -> ServerBinary.resolve(dir.resolve("typo"), environment))
                .isInstanceOf(LaunchException.class)
                .hasMessageContainingAll("bin option", "typo", "does not exist");
    }

    @Test
    void defect31_aWrongVariableDoesNotFallThrough() {
        environment.set("AGENT_STORE_BIN", dir.toString());
        assertThatThrownBy(() -> ServerBinary.resolve(null, environment))
                .isInstanceOf(LaunchException.class)
                .hasMessageContainingAll("AGENT_STORE_BIN", "is a directory");
    }

    @Test
    void withNoneAnywhereItSaysWhatToDo() {
        environment.set("PATH", null);
        assertThatThrownBy(() -> ServerBinary.resolve(null, environment))
                .hasMessageContainingAll("not on PATH", "AGENT_STORE_BIN", "AgentStore.connect");
    }

    @Test
    void readsAWindowsPath() throws IOException {
        Path exe = executable("flowy-agent-store.exe");
        Environment windows = new Environment(new HashMap<>(Map.of("Path", "bad\0entry;\"" + dir + "\";")), true);
        assertThat(ServerBinary.resolve(null, windows)).isEqualTo(exe);
    }

    @Test
    void aWindowsVariableIsReplacedWhateverItsCase() {
        Map<String, String> variables = new HashMap<>(Map.of("Path", "old"));
        new Environment(variables, true).set("PATH", "new");
        assertThat(variables).isEqualTo(Map.of("PATH", "new"));
    }

    private Path executable(String name) throws IOException {
        Path file = Files.writeString(dir.resolve(name), "");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}
