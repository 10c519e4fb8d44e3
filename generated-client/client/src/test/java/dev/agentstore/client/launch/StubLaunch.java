package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.AgentStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Launches {@link StubServer} and keeps what it prints. */
final class StubLaunch {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    final Queue<OutputLine> output = new ConcurrentLinkedQueue<>();
    final SpawnOptions.Builder options;

    StubLaunch(Path directory, String... steps) throws IOException {
        options = SpawnOptions.builder()
                .bin(StubServer.writeLauncher(directory.resolve("my bin")))
                .env("USERPROFILE", directory.toString())
                .env("AGENT_STORE_CONFIG", null)
                .onOutput(output::add)
                .extraArgs("describe")
                .extraArgs(steps);
    }

    SpawnedServer spawn() {
        return AgentStore.spawnAppServer(options.build());
    }

    LaunchException failure() {
        return catchThrowableOfType(LaunchException.class, () -> spawn().close());
    }

    /** Waits for the line that starts with the key and an equals sign. */
    String printed(String key) {
        Polling.until(PATIENCE, () -> !allPrinted(key).isEmpty());
        assertThat(allPrinted(key)).as("lines with the key " + key).isNotEmpty();
        return allPrinted(key).get(0);
    }

    List<String> allPrinted(String key) {
        return output.stream()
                .map(OutputLine::text)
                .filter(text -> text.startsWith(key + "="))
                .map(text -> text.substring(key.length() + 1))
                .toList();
    }

    void assertNothingIsLeft() {
        assertThat(isRunning(printed("pid"))).isFalse();
        assertThat(Path.of(printed("data")).getParent()).doesNotExist();
    }

    /** An orphan that no init process reaps counts as alive for ever, but has no command. */
    static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .filter(ProcessHandle::isAlive)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
