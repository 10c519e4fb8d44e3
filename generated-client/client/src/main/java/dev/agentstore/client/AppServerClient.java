package dev.agentstore.client;

import dev.agentstore.client.connector.Connectors;
import dev.agentstore.client.conversation.Conversations;
import dev.agentstore.client.run.Runs;
import dev.agentstore.client.store.Store;
import dev.agentstore.protocol.AppServerStubs;
import dev.agentstore.protocol.method.ConnectionMethods;
import dev.agentstore.protocol.model.InitializeResult;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.session.Session;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A connection to an App Server, with a sub-client for each part of the protocol. Get one from {@link AgentStore}, and
 * share it between threads.
 */
public final class AppServerClient extends AppServerStubs implements AutoCloseable {
    private final Session session;

    // Made on first use, so that a program does not pay at start-up for parts that it never touches.
    private final Object lock = new Object();
    private @Nullable Conversations conversations;
    private @Nullable Runs runs;

    AppServerClient(Session session) {
        super(session);
        this.session = session;
    }

    /** The store: search, install, update and remove agents, teams, skills and connectors. */
    @Override
    public Store store() {
        return new Store(session);
    }

    /** Connectors, and their OAuth flow. */
    @Override
    public Connectors connectors() {
        return new Connectors(session);
    }

    /** Conversations: send a message, stream the reply, read the history. */
    @Override
    public Conversations conversations() {
        synchronized (lock) {
            if (conversations == null) {
                conversations = new Conversations(session);
            }
            return conversations;
        }
    }

    /** Runs: start an agent or a team on a goal, follow it, answer it, and wait for its end. */
    @Override
    public Runs runs() {
        synchronized (lock) {
            if (runs == null) {
                runs = new Runs(session);
            }
            return runs;
        }
    }

    /** The protocol's methods over this connection, each with this timeout in place of the usual one. */
    public AppServerStubs withTimeout(Duration timeout) {
        return new AppServerStubs(session.withTimeout(timeout));
    }

    /** The protocol revision that the server speaks, such as {@code 2026-08-26}. */
    public String revision() {
        return session.revision();
    }

    /** Whether this server, over this transport, has a method such as {@code StoreMethods.UPDATE_ENTRY}. */
    public boolean supports(MethodDescriptor<?, ?> method) {
        return session.supports(method);
    }

    /** What the server said of itself in the latest handshake. */
    public InitializeResult initializeResult() {
        return session.handshake(ConnectionMethods.INITIALIZE);
    }

    /** Whether calls can be made now: false once the connection is lost or closed. */
    public boolean isReady() {
        return session.isReady();
    }

    /**
     * The connection itself. Pass it to stubs that you generated from your own schema, listen to it for losses and raw
     * notifications, or call {@link Session#connect()} to reconnect by hand.
     */
    public Session session() {
        return session;
    }

    /** Ends the connection, with its subscriptions and the calls in flight. The server keeps running. */
    @Override
    public void close() {
        session.close();
    }

    @Override
    public String toString() {
        return "AppServerClient[" + session + "]";
    }
}
