package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.launch.LaunchException;
import dev.agentstore.client.launch.OutputLine;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

@Live
class LauncherLiveTest {
    private static final String SERVERS_DATABASE = "glob:**.db";

    @Test
    void closingLeavesNoProcessAndNoDirectory() {
        List<OutputLine> log = new CopyOnWriteArrayList<>();
        SpawnedServer server;
        List<ProcessHandle> descendants;
        try (LaunchedClient launched = AgentStore.launchClient(
                RealServer.ME, SpawnOptions.builder().onOutput(log::add).build())) {
            server = launched.server();
            descendants = server.process().descendants().toList();
            assertThat(launched.initializeResult().protocolVersion())
                    .isEqualTo(server.readiness().protocolVersion());
            assertThat(server.dataDir()).isDirectoryContaining(SERVERS_DATABASE);
            assertThat(launched.client().conversations().create().model().model())
                    .isEqualTo("scripted");
        }
        assertThat(server.process().isAlive()).isFalse();
        assertThat(descendants)
                .allMatch(process ->
                        !process.isAlive() || process.info().command().isEmpty());
        assertThat(server.dataDir().getParent()).doesNotExist();
        assertThat(log).anyMatch(line -> line.text().contains("INFO"));
    }

    @Test
    void aDataDirThatIsInUseFailsWithTheServersOwnWords(SpawnedServer running) {
        SpawnOptions sameDir = SpawnOptions.builder().dataDir(running.dataDir()).build();
        assertThatThrownBy(() -> AgentStore.spawnAppServer(sameDir).close())
                .isInstanceOfSatisfying(
                        LaunchException.class, e -> assertThat(e.exitCode()).hasValue(1))
                .hasMessageContaining("already in use");
        assertThat(running.dataDir()).isDirectoryContaining(SERVERS_DATABASE);
    }
}
