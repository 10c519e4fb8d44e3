package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A scripted server of one revision and a session to it over each generated transport, each opened when first used. */
final class Wire implements AutoCloseable {
    enum Via {
        WEB_SOCKET,
        HTTP
    }

    private final GeneratedPackage generated;
    private final RevisionSchema revision;
    private final Map<Via, Session> sessions = new EnumMap<>(Via.class);
    private @Nullable ScriptedServer server;
    private boolean closed;

    Wire(GeneratedPackage generated, RevisionSchema revision) {
        this.generated = generated;
        this.revision = revision;
    }

    RevisionSchema revision() {
        return revision;
    }

    /**
     * Runs a check while no other runs, since the server follows one script at a time. JUnit in parallel mode closes a
     * stream of tests before they have all run, so a late check closes what it opened.
     */
    synchronized void runAlone(Runnable check) {
        try {
            check.run();
        } finally {
            if (closed) {
                close();
            }
        }
    }

    synchronized ScriptedServer server() {
        if (server == null) {
            server = new ScriptedServer(revision);
        }
        return server;
    }

    synchronized Session session(Via via) {
        return sessions.computeIfAbsent(via, this::connect);
    }

    @Override
    public synchronized void close() {
        closed = true;
        sessions.values().forEach(Session::close);
        sessions.clear();
        if (server != null) {
            server.close();
            server = null;
        }
    }

    private Session connect(Via via) {
        JsonNode rules = revision.connection();
        ObjectNode handshake = (ObjectNode) revision.method(rules.path("open").asString())
                .orElseThrow()
                .paramsSchema()
                .minimalValue();
        Session session = new Session(
                generated.protocol(),
                generated.transport(via == Via.HTTP ? server().httpUrl() : server().webSocketUrl()),
                handshake.without(rules.path("revisionMember").asString()),
                SessionOptions.builder().revision(revision.revision()).build());
        try {
            session.connect();
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
        return session;
    }
}
