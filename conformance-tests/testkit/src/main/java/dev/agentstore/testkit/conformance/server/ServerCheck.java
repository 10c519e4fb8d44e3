package dev.agentstore.testkit.conformance.server;

import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.runtime.transport.TransportOptions;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.net.URI;

/**
 * Calls a running server's read-only methods and reports where the answers depart from the schema. It needs no
 * generated code. Instances are immutable: each setting returns a new one.
 */
public final class ServerCheck {
    private final RawSchema schema;
    private final TransportOptions transport;
    private final SessionOptions session;

    private ServerCheck(RawSchema schema, TransportOptions transport, SessionOptions session) {
        this.schema = schema;
        this.transport = transport;
        this.session = session;
    }

    /**
     * Prepares a check.
     *
     * @param schema what the server should keep to
     * @return the check
     * @throws IllegalArgumentException if the schema does not say how to connect
     */
    public static ServerCheck of(RawSchema schema) {
        if (schema.newest().connection().isMissingNode()) {
            throw new IllegalArgumentException("The schema has no x-connection, so it does not say how to connect");
        }
        return new ServerCheck(
                schema, TransportOptions.defaults(), SessionOptions.builder().build());
    }

    /**
     * Sets how to reach the server, for example with a token.
     *
     * @param options the transport's options
     * @return the changed check
     */
    public ServerCheck transport(TransportOptions options) {
        return new ServerCheck(schema, options, session);
    }

    /**
     * Checks a server that is newer than the schema against the schema's newest revision.
     *
     * @param revision the revision that the server demands
     * @return the changed check
     */
    public ServerCheck assumeRevision(String revision) {
        return new ServerCheck(
                schema,
                transport,
                SessionOptions.builder().assumeRevision(revision).build());
    }

    /**
     * Connects, makes the calls and disconnects.
     *
     * @param url the server's address, in any form that a client takes. The calls go over its WebSocket, since HTTP
     *     lacks many methods.
     * @return what was found
     * @throws dev.agentstore.runtime.error.AgentStoreException if the server cannot be reached, or stops answering
     */
    public ServerReport run(URI url) {
        UntypedProtocol protocol = new UntypedProtocol(schema);
        try (Session open = new Session(protocol, protocol.transport(url, transport), protocol.handshake(), session)) {
            open.connect();
            String spoken = open.revision();
            RevisionSchema expected = schema.revisions().contains(spoken) ? schema.at(spoken) : schema.newest();
            return new Survey(open, protocol, expected).run();
        }
    }
}
