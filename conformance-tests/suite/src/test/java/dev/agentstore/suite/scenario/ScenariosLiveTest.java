package dev.agentstore.suite.scenario;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.suite.live.Live;
import dev.agentstore.suite.live.ModelLog;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

@Live
class ScenariosLiveTest extends Scenarios {
    private static ModelLog modelLog;
    private static SpawnedServer server;

    @BeforeAll
    static void spawn(@TempDir Path folder) throws IOException {
        modelLog = new ModelLog(folder);
        server = AgentStore.spawnAppServer(modelLog.spawnOptions());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Override
    public boolean modelHasSeen(String goal) {
        return modelLog.aStepHasAsked(goal);
    }

    @Override
    URI webSocketUrl() {
        return server.webSocketUrl();
    }

    @Override
    URI httpUrl() {
        return server.httpUrl();
    }

    @Override
    public AppServerClient freshClient() {
        return closedAfterwards(AgentStore.launchClient(ME)).client();
    }
}
