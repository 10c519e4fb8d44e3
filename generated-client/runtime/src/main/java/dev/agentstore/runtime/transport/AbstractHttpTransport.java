package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.http.HttpLink;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.net.URI;
import tools.jackson.databind.JsonNode;

/**
 * The methods that have an HTTP route; no others, and no notifications. Generated code binds it to a protocol.
 *
 * <p>It keeps one connection id for all calls, and makes a new one when the server has forgotten it. There is nothing
 * to dial, so {@link #connect()} only undoes {@link #close()}.
 */
public abstract non-sealed class AbstractHttpTransport extends AbstractTransport {
    private final HttpLink link;

    /**
     * Makes a transport. A URL without a path stands for the protocol's usual one.
     *
     * @throws IllegalArgumentException if the URL is unusable, or would carry the token in clear text to another host
     */
    protected AbstractHttpTransport(ProtocolDescriptor protocol, URI url, TransportOptions options) {
        super(protocol);
        this.link = new HttpLink(protocol, url, options.settings());
    }

    /**
     * Repeats the last handshake and returns the new connection id, for requests that you make yourself.
     *
     * @throws TransportException if neither a session nor {@link #openConnection(JsonNode)} has made a handshake
     */
    public final String openConnection() {
        return link.openConnection();
    }

    /**
     * Makes a handshake without a session and returns the new connection id. If the params name no revision, it is
     * negotiated. They are kept, so {@link #request} works from here on.
     */
    public final String openConnection(JsonNode handshakeParams) {
        return link.openConnection(handshakeParams);
    }

    /** Always fails: HTTP has no notifications. */
    @Override
    public final void notify(String method, JsonNode params) {
        throw new TransportException(
                Phase.SEND,
                false,
                method + " was not sent: HTTP has no notifications; connect to the server's ws:// or wss:// URL",
                null);
    }

    @Override
    final Link link() {
        return link;
    }
}
