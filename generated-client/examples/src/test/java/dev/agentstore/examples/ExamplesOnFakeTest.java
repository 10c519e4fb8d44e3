package dev.agentstore.examples;

import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeServerProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

class ExamplesOnFakeTest extends ExampleChecks {
    @TempDir
    static Path scripts;

    private FakeAppServer server;

    @BeforeAll
    void start() {
        server = FakeAppServer.start();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Override
    SpawnOptions.Builder spawnOptions() throws IOException {
        return SpawnOptions.builder().bin(FakeServerProcess.writeLauncher(scripts));
    }

    @Override
    URI url() {
        return server.webSocketUrl();
    }

    @Override
    String approvalLine() {
        return "Asked: May I add a database?";
    }
}
