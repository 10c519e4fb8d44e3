package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.websocket.WebSocketLink;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.net.URI;
import tools.jackson.databind.JsonNode;

/** JSON-RPC over a WebSocket: every method, and notifications. Generated code binds it to a protocol. */
public abstract non-sealed class AbstractWebSocketTransport extends AbstractTransport {
    private final WebSocketLink link;

    /**
     * Makes a transport that is not connected yet. A URL without a path stands for the protocol's usual one.
     *
     * @throws IllegalArgumentException if the URL is unusable, or would carry the token in clear text to another host
     */
    protected AbstractWebSocketTransport(ProtocolDescriptor protocol, URI url, TransportOptions options) {
        super(protocol);
        this.link = new WebSocketLink(protocol, url, options.settings());
    }

    @Override
    public final void notify(String method, JsonNode params) {
        link.sendNotification(method, params);
    }

    @Override
    final Link link() {
        return link;
    }
}
