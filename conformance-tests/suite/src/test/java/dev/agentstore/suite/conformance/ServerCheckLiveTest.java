package dev.agentstore.suite.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.schema.BundledSchema;
import dev.agentstore.suite.live.Live;
import dev.agentstore.testkit.conformance.server.Finding;
import dev.agentstore.testkit.conformance.server.ServerCheck;
import dev.agentstore.testkit.conformance.server.ServerReport;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@Live
class ServerCheckLiveTest {
    @Test
    void theRealServerKeepsToTheSchema(SpawnedServer server, AppServerClient client) {
        client.store().list();
        client.store().installEntry("experts", "review-team");
        client.store().installEntry("connectors", "echo");
        client.conversations().create();

        ServerReport report = ServerCheck.of(RawSchema.bundled()).run(server.webSocketUrl());

        assertThat(report.findings()).isEmpty();
        assertThat(report.checked()).contains("agent/get", "team/get", "connector/get", "conversation/messages");
    }

    @Test
    void aSchemaThatIsWrongAboutTheRealServerIsReported(SpawnedServer server, @TempDir Path dir) throws IOException {
        Path root = BundledSchema.copyTo(dir);
        JsonNode document = JsonMapper.shared().readTree(root);
        for (JsonNode method : document.path("methods")) {
            if (method.path("name").asString().equals("run/plan")) {
                ((ObjectNode) method).remove("x-since");
            }
        }
        Files.writeString(root, document.toString());
        Path types = root.resolveSibling("types/connection.json");
        Files.writeString(types, Files.readString(types).replace("\"audience\"", "\"spectators\""));

        assertThat(ServerCheck.of(RawSchema.load(root))
                        .run(server.webSocketUrl())
                        .findings())
                .map(Finding::toString)
                .contains("run/plan: the server does not know it", "ping at /audience: undeclared member");
    }
}
