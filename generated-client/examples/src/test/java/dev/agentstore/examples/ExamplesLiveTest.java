package dev.agentstore.examples;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import java.net.URI;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@Tag("live")
@EnabledIfEnvironmentVariable(
        named = "AGENT_STORE_BIN",
        matches = ".*\\S.*",
        disabledReason = "needs the real server: see conformance-tests/real-server/README.md")
class ExamplesLiveTest extends ExampleChecks {
    private SpawnedServer server;

    @BeforeAll
    void start() {
        server = AgentStore.spawnAppServer();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Override
    SpawnOptions.Builder spawnOptions() {
        return SpawnOptions.builder();
    }

    @Override
    URI url() {
        return server.webSocketUrl();
    }

    @Override
    String approvalLine() {
        return "takes no answers";
    }
}
