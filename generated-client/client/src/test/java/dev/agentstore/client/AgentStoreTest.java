package dev.agentstore.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.launch.ServerExit;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.protocol.WebSocketTransport;
import dev.agentstore.protocol.method.AgentsMethods;
import dev.agentstore.protocol.method.ConnectionMethods;
import dev.agentstore.protocol.model.ClientCapabilities;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.InitializeParams;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.transport.Transport;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeAppServerExtension;
import dev.agentstore.testkit.fake.FakeServerProcess;
import dev.agentstore.testkit.fake.RecordedCall;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(FakeAppServerExtension.class)
class AgentStoreTest {
    private static final ClientInfo ME = new ClientInfo("test", "1");

    @Test
    void theSchemePicksTheTransport(FakeAppServer server) {
        for (String scheme : List.of("ws", "HTTP")) {
            server.calls().clear();
            try (AppServerClient client =
                    AgentStore.connect(scheme + "://" + server.httpUrl().getAuthority() + "\n", ME)) {
                client.skills().list();
                assertThat(server.calls().of("skill/list"))
                        .extracting(RecordedCall::overHttp)
                        .containsExactly(scheme.equals("HTTP"));
                assertThat(client.supports(AgentsMethods.LIST)).isEqualTo(scheme.equals("ws"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1:8787", "localhost:8787", "ftp://127.0.0.1", "ws://127.0.0.1/?token=s3 cret", ""})
    void aBadUrlGetsAnExampleAndIsNotQuoted(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AgentStore.connect(url, ME))
                .withMessageContaining("and a host, as in ws://127.0.0.1:8787")
                .withMessageNotContaining("cret")
                .withNoCause();
    }

    @Test
    void theOptionsReachTheServer() {
        ClientCapabilities capabilities =
                ClientCapabilities.builder().approvals(true).build();
        ClientOptions options = ClientOptions.builder()
                .token("secret")
                .capabilities(capabilities)
                .assumeRevision("fp-999")
                .build();
        try (FakeAppServer server = FakeAppServer.builder()
                        .token("secret")
                        .announceRevision("fp-999")
                        .start();
                AppServerClient client = AgentStore.connect(server.webSocketUrl(), ME, options)) {
            assertThat(client.revision()).isEqualTo("fp-999");
            assertThat(client.initializeResult().protocolVersion()).isEqualTo("fp-999");
            assertThat(server.calls().paramsOf(ConnectionMethods.INITIALIZE))
                    .contains(InitializeParams.builder()
                            .protocolVersion("fp-999")
                            .client(ME)
                            .capabilities(capabilities)
                            .build());
            assertThat(client.toString()).doesNotContain("secret");
        }
    }

    @Test
    void aTimeoutCanBeSetForTheClientOrForOneCall(FakeAppServer server) {
        server.on("skill/list").neverAnswer();
        server.on("connector/test").neverAnswer();
        ClientOptions options = ClientOptions.builder()
                .slowRequestTimeout(Duration.ofMillis(70))
                .build();
        try (AppServerClient client = AgentStore.connect(server.httpUrl(), ME, options)) {
            assertThatThrownBy(() ->
                            client.withTimeout(Duration.ofMillis(50)).skills().list())
                    .hasMessageContaining("within 50 ms");
            assertThatThrownBy(() -> client.connectors().test("id")).hasMessageContaining("within 70 ms");
        }
    }

    @Test
    void aTransportOfOnesOwnIsUsedAndClosedButCannotTakeAToken(FakeAppServer server) {
        Transport transport = new WebSocketTransport(server.webSocketUrl());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AgentStore.connect(
                        transport, ME, ClientOptions.builder().token("t").build()))
                .withMessageContaining("token");

        AppServerClient client = AgentStore.connect(transport, ME);
        assertThat(new StoreStub(client.session()).list().items()).isNotEmpty();
        assertThat(client.isReady()).isTrue();
        client.close();
        assertThat(client.isReady()).isFalse();
        assertThat(transport.request("ping", Codecs.JSON.fromJson("{}")))
                .failsWithin(Duration.ofSeconds(60))
                .withThrowableThat()
                .withCauseInstanceOf(TransportException.class);
    }

    @Test
    void aBlankNameIsRefusedBeforeAServerIsLookedFor(@TempDir Path dir) {
        SpawnOptions missing = SpawnOptions.builder().bin(dir.resolve("none")).build();
        assertThatThrownBy(() -> AgentStore.launchClient(new ClientInfo(" ", "1"), missing))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("/client/name");
    }

    @Test
    void launchesAServerOfAnAssumedRevision(@TempDir Path dir) throws IOException {
        SpawnOptions spawn = SpawnOptions.builder()
                .bin(FakeServerProcess.writeLauncher(dir, "--announce-revision", "fp-999"))
                .build();
        LaunchedClient launched = AgentStore.launchClient(
                ME, spawn, ClientOptions.builder().assumeRevision("fp-999").build());
        try (launched) {
            assertThat(launched.initializeResult().protocolVersion()).isEqualTo("fp-999");
            assertThat(launched.client().store().list().items()).isNotEmpty();
        }
        assertThat(launched.client().isReady()).isFalse();
        assertThat(launched.server().process().isAlive()).isFalse();
        assertThat(launched.server().dataDir()).doesNotExist();
    }

    @Test
    void aServerThatRefusesTheConnectionIsStopped(@TempDir Path dir) throws IOException {
        CompletableFuture<ServerExit> exit = new CompletableFuture<>();
        SpawnOptions spawn = SpawnOptions.builder()
                .bin(FakeServerProcess.writeLauncher(dir, "--token", "needed"))
                .onExit(exit::complete)
                .build();
        assertThatThrownBy(() -> AgentStore.launchClient(ME, spawn))
                .isInstanceOf(AppServerException.class)
                .hasMessageContaining("token");
        assertThat(exit).succeedsWithin(Duration.ofSeconds(60)).matches(ServerExit::requested);
    }
}
