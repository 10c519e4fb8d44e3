package dev.agentstore.examples;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.ConversationCreateParams;
import java.net.URI;
import java.nio.file.Path;

/**
 * One part of an application owns the server and its data, and hands the others nothing but a URL. Needs the server's
 * executable.
 */
public final class SpawnThenConnect {
    private static final ClientInfo WINDOW = new ClientInfo("window", "1.0");

    private SpawnThenConnect() {}

    /** Takes the directory to keep the data in; without one, nothing is kept. */
    public static void main(String[] args) {
        SpawnOptions.Builder options = SpawnOptions.builder();
        run(args.length > 0 ? options.dataDir(Path.of(args[0])) : options);
    }

    static void run(SpawnOptions.Builder options) {
        options.onExit(exit -> {
            if (!exit.requested()) {
                System.err.println("The server crashed with code " + exit.code());
            }
        });
        try (SpawnedServer server = AgentStore.spawnAppServer(options.build())) {
            startConversation(server.webSocketUrl());
            listConversations(server.httpUrl());
        }
    }

    private static void startConversation(URI url) {
        try (AppServerClient client = AgentStore.connect(url, WINDOW)) {
            client.conversations()
                    .create(ConversationCreateParams.builder()
                            .name("From a window")
                            .build());
        }
    }

    /** HTTP is enough for a part that needs no events. */
    private static void listConversations(URI url) {
        try (AppServerClient client = AgentStore.connect(url, WINDOW)) {
            client.conversations().list().forEach(conversation -> System.out.println("Found: " + conversation.name()));
        }
    }
}
