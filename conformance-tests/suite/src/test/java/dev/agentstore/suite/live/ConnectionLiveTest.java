package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.protocol.method.ErrorCodes;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Live
class ConnectionLiveTest {
    private static final String PASSWORD = "Live-tests-only-4711";

    @Test
    void aTokenOpensBothTransportsOfAServerThatNeedsOne() throws Exception {
        SpawnOptions guarded = SpawnOptions.builder()
                .extraArgs("--auth", "--admin-password", PASSWORD)
                .build();
        try (SpawnedServer server = AgentStore.spawnAppServer(guarded)) {
            assertThat(server.readiness().auth()).isEqualTo("required");
            ClientOptions withToken =
                    ClientOptions.builder().token(logIn(server)).build();
            ClientOptions withWrongToken =
                    ClientOptions.builder().token("wrong").build();
            for (URI url : List.of(server.webSocketUrl(), server.httpUrl())) {
                try (AppServerClient client = AgentStore.connect(url, RealServer.ME, withToken)) {
                    // A read, a write, a slow write and a delete: each takes another path to the server.
                    assertThat(client.store().list().items()).isNotEmpty();
                    String id = client.conversations().create().conversationId();
                    assertThat(client.store()
                                    .installEntry("skills", "release-notes")
                                    .errors())
                            .isEmpty();
                    assertThat(client.conversations().delete(id).deleted()).isTrue();
                }
                for (ClientOptions refused : List.of(ClientOptions.defaults(), withWrongToken)) {
                    assertThatThrownBy(() -> AgentStore.connect(url, RealServer.ME, refused)
                                    .close())
                            .isInstanceOfSatisfying(
                                    AgentStoreException.class,
                                    e -> assertThat(e.retryable()).isFalse())
                            .hasMessageContaining("token");
                }
            }
        }
    }

    @Test
    void httpRenewsAConnectionIdThatDiedWithTheServer(@TempDir Path dataDir) {
        SpawnOptions.Builder options = SpawnOptions.builder().dataDir(dataDir);
        try (SpawnedServer first = AgentStore.spawnAppServer(options.build());
                AppServerClient client = AgentStore.connect(first.httpUrl(), RealServer.ME)) {
            String id = client.conversations().create().conversationId();
            first.process().destroy();
            first.exited().join();

            try (SpawnedServer second = AgentStore.spawnAppServer(
                    options.port(first.readiness().port()).build())) {
                assertThat(second.httpUrl()).isEqualTo(first.httpUrl());
                assertThat(client.conversations().get(id).conversationId()).isEqualTo(id);
                // A missing resource has the same error code as a dead id, and is still reported.
                assertThatThrownBy(() -> client.skills().get("no-such-skill"))
                        .isInstanceOfSatisfying(
                                AppServerException.class,
                                e -> assertThat(e.code()).isEqualTo(ErrorCodes.NOT_FOUND))
                        .hasMessageContaining("no-such-skill");
            }
        }
    }

    @Test
    void findsTheRevisionOfARunningServer(SpawnedServer server) {
        for (URI url : List.of(server.webSocketUrl(), server.httpUrl())) {
            try (AppServerClient client = AgentStore.connect(url, RealServer.ME)) {
                assertThat(client.revision()).isEqualTo("2026-08-26");
                assertThat(client.supports(RunsMethods.PLAN)).isFalse();
                assertThatThrownBy(() -> client.runs().plan("any"))
                        .isInstanceOf(ProtocolException.class)
                        .hasMessageContaining("2026-09-11");
            }
        }
    }

    /** Logging in is the web host's own API, not the protocol's. */
    private static String logIn(SpawnedServer server) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server.readiness().url().resolve("/login"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"username\":\"admin\",\"password\":\"" + PASSWORD + "\"}"))
                .build();
        HttpResponse<String> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Codecs.JSON.fromJson(response.body()).get("token").stringValue();
    }
}
