package dev.agentstore.examples;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.util.function.Consumer;

/** Gives an example a server: the real one if {@code AGENT_STORE_BIN} is set, or else the test kit's fake. */
final class ExampleServer {
    static final ClientInfo ME = new ClientInfo("agent-store-examples", "1.0");

    private ExampleServer() {}

    static void withClient(Consumer<AppServerClient> example) {
        String bin = System.getenv("AGENT_STORE_BIN");
        if (bin == null || bin.isBlank()) {
            System.out.println(
                    "Using the fake server, whose replies are scripted. Set AGENT_STORE_BIN for the real one.");
            try (FakeAppServer fake = FakeAppServer.start();
                    AppServerClient client = AgentStore.connect(fake.webSocketUrl(), ME)) {
                example.accept(client);
            }
        } else {
            System.out.println("Using the real server at " + bin);
            try (LaunchedClient launched = AgentStore.launchClient(ME)) {
                example.accept(launched.client());
            }
        }
    }
}
