package dev.agentstore.client.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.connector.Authorization.Status;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.store.LookupException;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConnectorsTest {
    private final FakeAppServer server = FakeAppServer.start();
    private final AppServerClient client = AgentStore.connect(server.webSocketUrl(), new ClientInfo("test", "1"));
    private final Connectors connectors = client.connectors();

    @BeforeEach
    void install() {
        client.store().install("connectors", "locked");
    }

    @AfterEach
    void close() {
        client.close();
        server.close();
    }

    @Test
    void waitsForThePersonAndThenLeavesTheConnectorAlone() {
        Gate person = server.store().holdOAuth();
        CompletableFuture<Authorization> flow = CompletableFuture.supplyAsync(() -> connectors.authorize("locked"));
        server.calls().await("connector/auth/status", 3);
        assertThat(flow).isNotDone();
        person.release();
        assertThat(flow.join().isAuthenticated()).isTrue();

        assertThat(connectors.authorize(flow.join().connectorId()).isAuthenticated())
                .isTrue();
        assertThat(server.calls().count("connector/auth/start")).isEqualTo(1);
    }

    @Test
    void reportsAFlowThatFailsAfterItStarted() {
        server.store().failOAuth("access denied");
        assertThat(connectors.authorize("locked"))
                .extracting(Authorization::status, Authorization::error)
                .containsExactly(Status.FAILED, "access denied");
    }

    @Test
    void reportsAFlowThatDoesNotStart() {
        server.on("connector/auth/start")
                .replyJson("{\"connector_id\": \"c\", \"state\": \"error\", \"error\": \"no browser\"}");
        assertThat(connectors.authorize("locked").error()).isEqualTo("no browser");
    }

    @Test
    void reportsATimeout() {
        server.store().holdOAuth();
        assertThat(connectors.authorize("locked", Duration.ofMillis(200)).status())
                .isEqualTo(Status.TIMED_OUT);
    }

    @Test
    void anExpiredLoginIsRenewedAndNotTakenForAFailure() {
        server.on("connector/auth/status").times(3).replyJson("{\"state\": \"reauthorization_required\"}");
        assertThat(connectors.authorize("locked").isAuthenticated()).isTrue();
    }

    @Test
    void anInterruptDuringAPollIsReportedLikeOneDuringAPause() {
        server.store().holdOAuth();
        server.on("connector/auth/status").once().replyJson("{\"state\": \"not_authenticated\"}");
        server.on("connector/auth/status").neverAnswer();
        Thread waiting = Thread.currentThread();
        CompletableFuture<Void> interrupter = CompletableFuture.runAsync(() -> {
            server.calls().await("connector/auth/status", 2);
            waiting.interrupt();
        });

        Throwable failure = catchThrowable(() -> connectors.authorize("locked"));

        interrupter.join();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure)
                .isInstanceOfSatisfying(
                        WaitException.class, e -> assertThat(e.reason()).isEqualTo(WaitException.Reason.INTERRUPTED));
    }

    @Test
    void anUnknownConnectorIsNamed() {
        assertThatThrownBy(() -> connectors.authorize("github"))
                .isInstanceOf(LookupException.class)
                .hasMessageContainingAll("\"github\"", "Installed: locked");
    }
}
