package dev.agentstore.suite.scenario;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.suite.live.Live;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

@Live
class ScenariosLiveTest extends Scenarios {
    private static Path modelLog;
    private static SpawnedServer server;

    @BeforeAll
    static void spawn(@TempDir Path folder) throws IOException {
        modelLog = Files.createFile(folder.resolve("model.jsonl"));
        server = AgentStore.spawnAppServer(SpawnOptions.builder()
                .env("MODEL_STUB_LOG", modelLog.toString())
                .build());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** The planner sees the goal first, in a prompt that lists the participants. */
    @Override
    public boolean modelHasSeen(String goal) {
        try (Stream<String> requests = Files.lines(modelLog, StandardCharsets.ISO_8859_1)) {
            return requests.filter(request -> request.contains(goal))
                    .anyMatch(request -> !request.contains("PARTICIPANTS:"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
