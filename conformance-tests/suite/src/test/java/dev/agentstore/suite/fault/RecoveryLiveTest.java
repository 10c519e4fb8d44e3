package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.conversation.Messages;
import dev.agentstore.client.conversation.SendOptions;
import dev.agentstore.client.conversation.TurnFailedException;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.suite.live.Live;
import dev.agentstore.suite.live.RealServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Live
@Timeout(600)
class RecoveryLiveTest {
    private static final String PROMPT = "[slow:200] [deltas:500]";

    @Test
    void aTurnWhoseServerIsKilledFailsAndIsNotRunAgainAfterARestart(@TempDir Path data) {
        SpawnOptions spawn = SpawnOptions.builder().dataDir(data).build();
        String id;
        try (LaunchedClient first = AgentStore.launchClient(RealServer.ME, spawn)) {
            Conversation chat = first.client().conversations().open();
            id = chat.id();
            SendOptions killing = SendOptions.builder()
                    .idempotencyKey("once")
                    .onDelta(delta -> kill(first.server()))
                    .build();

            assertThatThrownBy(() -> chat.send(PROMPT, killing))
                    .isInstanceOf(AgentStoreException.class)
                    .isNotInstanceOf(TurnFailedException.class);
            assertThat(first.server().exited().join().requested()).isFalse();
        }

        try (LaunchedClient second = AgentStore.launchClient(RealServer.ME, spawn)) {
            Conversation chat = second.client().conversations().attach(id);
            SendOptions sameKey = SendOptions.builder().idempotencyKey("once").build();

            assertThatThrownBy(() -> chat.send(PROMPT, sameKey))
                    .isInstanceOfSatisfying(
                            TurnFailedException.class, e -> assertThat(e.code()).isEqualTo("interrupted_by_restart"));
            assertThat(chat.history().map(Messages::text)).containsOnlyOnce(PROMPT);
        }
    }

    @Test
    void twentyLaunchesLeaveNothing() throws Exception {
        Leftovers.Threads threads = new Leftovers.Threads();
        ExecutorService fiveAtATime = Executors.newFixedThreadPool(5);
        try {
            Callable<Object> launch = Executors.callable(RecoveryLiveTest::launchAndClose);
            for (Future<?> done : fiveAtATime.invokeAll(Collections.nCopies(20, launch))) {
                done.get();
            }
        } finally {
            fiveAtATime.shutdownNow();
        }
        threads.checkAllEnded(Await.PATIENCE);
    }

    private static void launchAndClose() {
        SpawnOptions patient =
                SpawnOptions.builder().readyTimeout(Duration.ofMinutes(5)).build();
        SpawnedServer server;
        List<ProcessHandle> processes;
        try (LaunchedClient launched = AgentStore.launchClient(RealServer.ME, patient)) {
            AppServerClient client = launched.client();
            assertThat(client.conversations().list()).isEmpty();
            client.conversations().open().follow();
            server = launched.server();
            processes = processesOf(server);
        }
        // A process without a command has ended, and waits only to be reaped.
        assertThat(processes)
                .noneMatch(it -> it.isAlive() && it.info().command().isPresent());
        assertThat(server.dataDir().getParent()).doesNotExist();
    }

    /** Spares the Wine wrapper's janitor, a subshell that waits in cat and then removes the Wine prefix. */
    private static void kill(SpawnedServer server) {
        processesOf(server).stream()
                .filter(process -> process.equals(server.process())
                        || !process.info().command().orElse("").matches(".*/(bash|cat)"))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static List<ProcessHandle> processesOf(SpawnedServer server) {
        return Stream.concat(server.process().descendants(), Stream.of(server.process()))
                .toList();
    }
}
