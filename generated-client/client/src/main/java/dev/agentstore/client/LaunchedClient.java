package dev.agentstore.client;

import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.protocol.model.InitializeResult;

/** A server that this JVM started, and a client that is connected to it. */
public final class LaunchedClient implements AutoCloseable {
    private final SpawnedServer server;
    private final AppServerClient client;

    LaunchedClient(SpawnedServer server, AppServerClient client) {
        this.server = server;
        this.client = client;
    }

    /** The client. */
    public AppServerClient client() {
        return client;
    }

    /** The server's process: its address, its data directory and its exit. */
    public SpawnedServer server() {
        return server;
    }

    /** What the server said of itself in the handshake. */
    public InitializeResult initializeResult() {
        return client.initializeResult();
    }

    /** Closes the client, stops the server and removes its temporary directory. Safe to call again. */
    @Override
    public void close() {
        try {
            client.close();
        } finally {
            server.close();
        }
    }
}
