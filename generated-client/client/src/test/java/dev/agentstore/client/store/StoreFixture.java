package dev.agentstore.client.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A fake server of the newest revision, and a client of it. */
abstract class StoreFixture {
    static final String AGENT = "frontend-backend-experts";

    FakeAppServer server;
    AppServerClient client;
    Store store;

    @BeforeEach
    void connect() {
        connect(FakeAppServer.start());
    }

    /** Swaps the server for one of another revision. */
    void useRevision(String revision) {
        disconnect();
        connect(FakeAppServer.builder().revision(revision).start());
    }

    private void connect(FakeAppServer started) {
        server = started;
        client = AgentStore.connect(server.webSocketUrl(), new ClientInfo("store-test", "1"));
        store = client.store();
    }

    @AfterEach
    void disconnect() {
        client.close();
        server.close();
    }

    static StoreException failureOf(Runnable operation) {
        StoreException failure = catchThrowableOfType(StoreException.class, operation::run);
        assertThat(failure).as("a StoreException").isNotNull();
        return failure;
    }

    static InstallOptions within(Duration timeout) {
        return InstallOptions.builder().readyTimeout(timeout).build();
    }
}
