package dev.agentstore.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.connector.Authorization;
import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.event.Rig;
import dev.agentstore.client.store.ReadyState;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WaitsAcrossReconnectTest {
    private static final ClientInfo ME = new ClientInfo("test", "1");

    private final FakeAppServer server = FakeAppServer.start();
    private final AppServerClient client = AgentStore.connect(
            server.webSocketUrl(),
            ME,
            ClientOptions.builder().reconnect(ReconnectPolicy.defaults()).build());

    @AfterEach
    void close() {
        client.close();
        server.close();
    }

    @Test
    void anInstallStillReportsReadiness() {
        server.on("skill/list").once().dropBeforeExecuting();

        assertThat(client.store().install("skills", "release-notes").readyState())
                .isEqualTo(ReadyState.READY);
        assertThat(server.calls().count("skill/list")).isEqualTo(2);
        assertThat(server.calls().count("store/install-entry")).isOne();
    }

    @Test
    void aProbeThatIsCutOffIsMadeAgain() {
        server.on("connector/test").once().dropBeforeExecuting();

        assertThat(client.store().install("connectors", "echo").readyState()).isEqualTo(ReadyState.READY);
    }

    @Test
    void aFirstSubscriptionMadeDuringAnOutageCatchesUp() {
        client.store().install("experts", "frontend-backend-experts");
        String runId;
        try (AppServerClient other = AgentStore.connect(server.httpUrl(), ME)) {
            runId = other.runs().start("frontend-backend-experts", "go").await().runId();
        }
        Gate handshake = server.on("initialize").hold();
        server.faults().dropConnections();
        Rig.eventually(() -> assertThat(client.session().isReconnecting()).isTrue());

        EventSubscription<RunEvent> events = client.runs().follow(runId);
        handshake.release();

        assertThat(events.stream().toList()).isEqualTo(client.runs().events(runId));
    }

    @Test
    void anOAuthFlowIsStartedOnceAndStillAwaited() {
        client.store().install("connectors", "locked");
        Gate person = server.store().holdOAuth();
        server.calls().clear();
        CompletableFuture<Authorization> flow =
                CompletableFuture.supplyAsync(() -> client.connectors().authorize("locked"));
        server.calls().await("connector/auth/status", 2);

        server.on("connector/auth/status").once().dropBeforeExecuting();
        server.calls().await("initialized", 1);
        person.release();

        assertThat(flow.join().isAuthenticated()).isTrue();
        assertThat(server.calls().count("connector/auth/start")).isOne();
    }

    @Test
    void aDeadServerEndsAWaitOverHttpAtOnce() {
        try (AppServerClient http = AgentStore.connect(server.httpUrl(), ME)) {
            server.faults().stop();

            assertThatThrownBy(() -> http.store().awaitMarkets()).isInstanceOf(TransportException.class);
        }
    }
}
