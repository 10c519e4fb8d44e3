package dev.agentstore.testkit.conformance.server;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Replay;
import dev.agentstore.runtime.protocol.Revisions;
import dev.agentstore.runtime.transport.AbstractWebSocketTransport;
import dev.agentstore.runtime.transport.Transport;
import dev.agentstore.runtime.transport.TransportOptions;
import dev.agentstore.testkit.schema.RawSchema;
import java.net.URI;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Lets the runtime speak a raw schema's protocol in plain JSON, so that no codec hides what a server sent. */
final class UntypedProtocol implements ProtocolDescriptor {
    private final RawSchema schema;
    private final Revisions revisions;
    private final ConnectionRules connection;

    UntypedProtocol(RawSchema schema) {
        this.schema = schema;
        this.revisions = new Revisions(schema.revisions(), schema.releasedRevisions());
        this.connection = JsonMapper.shared().treeToValue(schema.newest().connection(), ConnectionRules.class);
    }

    MethodDescriptor<JsonNode, JsonNode> read(String name) {
        return MethodDescriptor.builder(revisions, name, Codecs.JSON, Codecs.JSON)
                .replay(Replay.READ)
                .build();
    }

    Transport transport(URI url, TransportOptions options) {
        return new AbstractWebSocketTransport(this, url, options) {};
    }

    JsonNode handshake() {
        JsonNode params = schema.newest()
                .method(connection.open())
                .orElseThrow()
                .paramsSchema()
                .minimalValue();
        return ((ObjectNode) params).without(connection.revisionMember());
    }

    @Override
    public Revisions revisions() {
        return revisions;
    }

    @Override
    public ConnectionRules connection() {
        return connection;
    }

    @Override
    public List<MethodDescriptor<?, ?>> methods() {
        return List.of();
    }

    @Override
    public List<NotificationDescriptor<?>> notifications() {
        return List.of();
    }
}
