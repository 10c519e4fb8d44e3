package dev.agentstore.client.launch;

import dev.agentstore.client.launch.LaunchException.Reason;
import dev.agentstore.client.launch.ServerProcess.Started;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A running server that this JVM owns. If it is never closed, it is cleaned up when the JVM exits. */
public final class SpawnedServer implements AutoCloseable {
    private final ServerProcess owner;
    private final Started child;
    private final Readiness readiness;
    private final ConnectionRules paths;

    private SpawnedServer(ServerProcess owner, Started child, Readiness readiness, ConnectionRules paths) {
        this.owner = owner;
        this.child = child;
        this.readiness = readiness;
        this.paths = paths;
    }

    /**
     * Starts a server and checks its revision against a protocol that you generated yourself. For the prebuilt
     * client, call {@code AgentStore.spawnAppServer}.
     *
     * @throws LaunchException if it does not come up
     */
    public static SpawnedServer start(SpawnOptions options, ProtocolDescriptor protocol) {
        ServerProcess owner = new ServerProcess();
        try {
            Started child = owner.start(options);
            Readiness readiness = new Startup(owner, child).awaitReadiness(options, protocol.revisions());
            return new SpawnedServer(owner, child, readiness, protocol.connection());
        } catch (IOException e) {
            owner.close();
            throw new LaunchException(Reason.START_FAILED, "Could not start the App Server: " + e, null, List.of(), e);
        } catch (RuntimeException | Error e) {
            owner.close();
            throw e;
        }
    }

    /** What the server announced: its port, its revision, and whether it needs a token. */
    public Readiness readiness() {
        return readiness;
    }

    /** The URL for a WebSocket client, in this process or another. */
    public URI webSocketUrl() {
        return url("ws", paths.basePath() + paths.webSocketPath());
    }

    /** The URL for an HTTP client. */
    public URI httpUrl() {
        return url("http", paths.basePath());
    }

    private URI url(String scheme, String path) {
        String host = readiness.host().contains(":") ? "[" + readiness.host() + "]" : readiness.host();
        return URI.create(scheme + "://" + host + ":" + readiness.port() + path);
    }

    /** Where the server keeps its data. */
    public Path dataDir() {
        return child.dataDir();
    }

    /** The process, for monitoring. */
    public ProcessHandle process() {
        return child.process().toHandle();
    }

    /** Completes when the server ends, for any reason, and never exceptionally. */
    public CompletableFuture<ServerExit> exited() {
        return child.exited().copy();
    }

    /**
     * Asks the server to stop and kills it after two seconds, does the same with its descendants, and then
     * removes the temporary directory. Safe to call again, from any thread.
     */
    @Override
    public void close() {
        owner.close();
    }

    @Override
    public String toString() {
        return "SpawnedServer[pid=" + child.process().pid() + ", url=" + readiness.url() + "]";
    }
}
