package dev.agentstore.suite.scenario;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.AfterEach;

/**
 * One suite for the fake and the real server, through the public client alone. An expectation that holds on only one of
 * them is a fault in the fake.
 */
abstract class Scenarios
        implements CatalogScenarios, StoreScenarios, MessageScenarios, ChatScenarios, RunScenarios, RunHandleScenarios {
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private AppServerClient client;

    abstract URI webSocketUrl();

    abstract URI httpUrl();

    final <T extends AutoCloseable> T closedAfterwards(T resource) {
        opened.push(resource);
        return resource;
    }

    @Override
    public final AppServerClient client() {
        if (client == null) {
            client = closedAfterwards(AgentStore.connect(webSocketUrl(), ME));
        }
        return client;
    }

    @Override
    public final AppServerClient httpClient() {
        return closedAfterwards(AgentStore.connect(httpUrl(), ME));
    }

    @AfterEach
    final void closeAll() throws Exception {
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }
}
