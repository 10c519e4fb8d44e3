package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.protocol.AppServerProtocol;
import dev.agentstore.protocol.AppServerStubs;
import dev.agentstore.protocol.WebSocketTransport;
import dev.agentstore.protocol.model.InitializeParams;
import dev.agentstore.protocol.stub.ConnectionStub;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.transport.Transport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls all that the real server has through the typed stubs, and compares what succeeded with the descriptors. */
@Live
class EveryMethodLiveTest {
    private static final String REVISION = "2026-08-26";

    private ModelLog modelLog;
    private LaunchedClient launched;

    @BeforeEach
    void launch(@TempDir Path dir) throws IOException {
        modelLog = new ModelLog(dir);
        launched = AgentStore.launchClient(RealServer.ME, modelLog.spawnOptions());
    }

    @AfterEach
    void close() {
        launched.close();
    }

    @Test
    void all56MethodsSucceedOverWebSocket() throws InterruptedException {
        CountingCaller counted = new CountingCaller(launched.client().session());
        AppServerStubs stubs = new AppServerStubs(counted);
        new MethodTour(stubs, stubs, modelLog).run();

        try (Transport socket = new WebSocketTransport(launched.server().webSocketUrl())) {
            socket.connect();
            CountingCaller bare = new CountingCaller(new BareCaller(socket, REVISION));
            ConnectionStub handshake = new ConnectionStub(bare);
            assertThat(handshake
                            .initialize(new InitializeParams(REVISION, RealServer.ME))
                            .protocolVersion())
                    .isEqualTo(REVISION);
            assertThat(handshake.initialized().ok()).isTrue();
            counted.succeeded.addAll(bare.succeeded);
        }

        assertThat(counted.succeeded).hasSize(56).containsExactlyInAnyOrderElementsOf(methodsThat(method -> true));
    }

    @Test
    void all43RoutesSucceedOverHttp() throws InterruptedException {
        try (AppServerClient http = AgentStore.connect(launched.server().httpUrl(), RealServer.ME)) {
            CountingCaller counted = new CountingCaller(http.session());

            new MethodTour(new AppServerStubs(counted), launched.client(), modelLog).run();

            assertThat(counted.succeeded)
                    .hasSize(43)
                    .containsExactlyInAnyOrderElementsOf(methodsThat(method -> method.route() != null));
        }
    }

    private static List<String> methodsThat(Predicate<MethodDescriptor<?, ?>> wanted) {
        return AppServerProtocol.PROTOCOL.methods().stream()
                .filter(method -> method.isIn(REVISION) && wanted.test(method))
                .map(MethodDescriptor::name)
                .toList();
    }
}
