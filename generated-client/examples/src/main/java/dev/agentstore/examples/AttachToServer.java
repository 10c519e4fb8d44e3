package dev.agentstore.examples;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.protocol.model.ClientInfo;

/** Connects to a server that is already running, such as the desktop app's, and leaves it running. */
public final class AttachToServer {
    private AttachToServer() {}

    /** Takes the server's URL, if it is not the usual one. A token comes from {@code AGENT_STORE_TOKEN}. */
    public static void main(String[] args) {
        String url = args.length > 0 ? args[0] : "ws://127.0.0.1:8787/api/app-server/ws";
        ClientOptions options = ClientOptions.builder()
                .token(System.getenv("AGENT_STORE_TOKEN"))
                .build();

        try (AppServerClient client = AgentStore.connect(url, new ClientInfo("attach", "1.0"), options)) {
            System.out.println(
                    "Connected to " + client.initializeResult().server().name() + ", revision " + client.revision());
            System.out.println(client.skills().list().size() + " skills");
        }
    }
}
