package dev.agentstore.examples;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.RunView;

/** Launches a throwaway server, installs an agent and runs it. Needs the server's executable. */
public final class QuickStart {
    private QuickStart() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        run(SpawnOptions.defaults());
    }

    static void run(SpawnOptions server) {
        try (LaunchedClient launched = AgentStore.launchClient(new ClientInfo("quick-start", "1.0"), server)) {
            AppServerClient client = launched.client();
            System.out.println(client.store().awaitMarkets().items().size() + " items in the store");

            client.store().install("experts", "frontend-backend-experts");
            RunView run = client.runs()
                    .start("frontend-backend-experts", "Generate a todo REST API")
                    .await();
            System.out.println(run.status() + ": " + run.summary());
        }
    }
}
