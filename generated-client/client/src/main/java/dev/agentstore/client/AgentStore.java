package dev.agentstore.client;

import dev.agentstore.client.launch.LaunchException;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.protocol.AppServerProtocol;
import dev.agentstore.protocol.HttpTransport;
import dev.agentstore.protocol.WebSocketTransport;
import dev.agentstore.protocol.method.ProtocolRevisions;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.runtime.transport.Transport;
import java.net.URI;
import java.net.URISyntaxException;
import tools.jackson.databind.JsonNode;

/**
 * Launches an App Server, or connects to one that is running.
 *
 * <pre>{@code
 * try (LaunchedClient launched = AgentStore.launchClient(new ClientInfo("my-app", "1.0"))) {
 *     launched.client().store().install("experts", "frontend-backend-experts");
 * }
 * }</pre>
 */
public final class AgentStore {
    private AgentStore() {}

    /** Like {@link #launchClient(ClientInfo, SpawnOptions, ClientOptions)}, with a throwaway server. */
    public static LaunchedClient launchClient(ClientInfo me) {
        return launchClient(me, SpawnOptions.defaults());
    }

    /** Like {@link #launchClient(ClientInfo, SpawnOptions, ClientOptions)}, with the default client options. */
    public static LaunchedClient launchClient(ClientInfo me, SpawnOptions spawn) {
        return launchClient(me, spawn, ClientOptions.defaults());
    }

    /**
     * Starts a server and connects to it over WebSocket. If either step fails, nothing is left running.
     *
     * @throws LaunchException if the server does not come up
     * @throws AgentStoreException if it does not accept the connection
     */
    public static LaunchedClient launchClient(ClientInfo me, SpawnOptions spawn, ClientOptions options) {
        JsonNode handshake = options.handshakeParams(me);
        String assumed = options.assumedRevision();
        SpawnedServer server = spawnAppServer(
                assumed == null
                        ? spawn
                        : spawn.toBuilder().assumeRevision(assumed).build());
        try {
            String revision = server.readiness().protocolVersion();
            SessionOptions.Builder session = options.session().toBuilder();
            if (ProtocolRevisions.ALL.isKnown(revision)) {
                session.revision(revision);
            } else {
                // The launcher lets an unknown revision through only if the user asked for that.
                session.assumeRevision(revision);
            }
            Transport socket = new WebSocketTransport(server.webSocketUrl(), options.transport());
            return new LaunchedClient(server, open(socket, handshake, session.build()));
        } catch (RuntimeException | Error e) {
            server.close();
            throw e;
        }
    }

    /** Like {@link #spawnAppServer(SpawnOptions)}, with a throwaway server. */
    public static SpawnedServer spawnAppServer() {
        return spawnAppServer(SpawnOptions.defaults());
    }

    /**
     * Starts a server on loopback and waits until it is listening.
     *
     * @throws LaunchException if it does not come up
     */
    public static SpawnedServer spawnAppServer(SpawnOptions options) {
        return SpawnedServer.start(options, AppServerProtocol.PROTOCOL);
    }

    /** Like {@link #connect(URI, ClientInfo, ClientOptions)}, with the default options. */
    public static AppServerClient connect(String url, ClientInfo me) {
        return connect(url, me, ClientOptions.defaults());
    }

    /** Like {@link #connect(URI, ClientInfo, ClientOptions)}. */
    public static AppServerClient connect(String url, ClientInfo me, ClientOptions options) {
        URI parsed;
        try {
            parsed = new URI(url.strip());
        } catch (URISyntaxException e) {
            // Neither the URL nor the cause, which quotes it, is passed on: it may hold a secret.
            throw new IllegalArgumentException("the URL is malformed (" + e.getReason()
                    + "); it needs a scheme and a host, as in ws://127.0.0.1:8787");
        }
        return connect(parsed, me, options);
    }

    /** Like {@link #connect(URI, ClientInfo, ClientOptions)}, with the default options. */
    public static AppServerClient connect(URI url, ClientInfo me) {
        return connect(url, me, ClientOptions.defaults());
    }

    /**
     * Connects to a running server and finds its revision.
     *
     * @param url {@code ws} or {@code wss} for every method and events, {@code http} or {@code https} for the methods
     *     that have a route; without a path, the usual one is used
     * @param me names your program to the server, which scopes the idempotency keys of runs by it
     * @throws AgentStoreException if the server cannot be reached, refuses, or speaks an unknown revision
     */
    public static AppServerClient connect(URI url, ClientInfo me, ClientOptions options) {
        WarmUp.begin();
        boolean http = "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
        Transport transport =
                http ? new HttpTransport(url, options.transport()) : new WebSocketTransport(url, options.transport());
        return open(transport, options.handshakeParams(me), options.session());
    }

    /** Like {@link #connect(Transport, ClientInfo, ClientOptions)}, with the default options. */
    public static AppServerClient connect(Transport transport, ClientInfo me) {
        return connect(transport, me, ClientOptions.defaults());
    }

    /**
     * Connects over a transport that you made. The client owns it from here on.
     *
     * @throws IllegalArgumentException if the options hold settings for a transport, such as a token
     * @throws AgentStoreException if the server cannot be reached, refuses, or speaks an unknown revision
     */
    public static AppServerClient connect(Transport transport, ClientInfo me, ClientOptions options) {
        if (options.configuresTransport()) {
            throw new IllegalArgumentException("token, connectTimeout, okHttpClient and transport(...) cannot change a"
                    + " transport that already exists; give them to its constructor");
        }
        return open(transport, options.handshakeParams(me), options.session());
    }

    private static AppServerClient open(Transport transport, JsonNode handshake, SessionOptions options) {
        Session session = new Session(AppServerProtocol.PROTOCOL, transport, handshake, options);
        try {
            session.connect();
            return new AppServerClient(session);
        } catch (RuntimeException | Error e) {
            session.close();
            throw e;
        }
    }
}
