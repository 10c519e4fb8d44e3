package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Calls;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import dev.agentstore.runtime.internal.okhttp.OkHttpClients;
import dev.agentstore.runtime.internal.okhttp.Refusals;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.net.URI;
import java.util.List;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;

/** Opens WebSockets to one server. */
final class Dialler {
    private final ProtocolDescriptor protocol;
    private final Endpoint endpoint;
    private final Settings settings;
    private final Calls calls;
    private final OkHttpClient client;

    Dialler(ProtocolDescriptor protocol, URI url, Settings settings, Calls calls) {
        this.protocol = protocol;
        this.endpoint = Endpoint.ofWebSocket(url, protocol.connection(), settings);
        this.settings = settings;
        this.calls = calls;
        this.client = OkHttpClients.builder(endpoint, settings, calls.workers()).build();
    }

    ProtocolDescriptor protocol() {
        return protocol;
    }

    Endpoint endpoint() {
        return endpoint;
    }

    Settings settings() {
        return settings;
    }

    Calls calls() {
        return calls;
    }

    /** A channel that has started to dial. */
    Channel dial(List<Link.Listener> listeners) {
        Channel channel = new Channel(this, listeners);
        channel.dial();
        return channel;
    }

    WebSocket newWebSocket(Tap tap, WebSocketListener listener) {
        return client.newBuilder()
                .addInterceptor(tap)
                .build()
                .newWebSocket(endpoint.newRequest(endpoint.url()).build(), listener);
    }

    /** A refused token is the server's own error, as over HTTP. Anything else is a failure to connect. */
    AgentStoreException explainFailure(Throwable cause, @Nullable Response response) {
        if (response == null) {
            return new TransportException(Phase.CONNECT, Endpoint.mayPass(cause), endpoint.unreachable(cause), cause);
        }
        AgentStoreException refusal = Refusals.explain(response, endpoint, body -> body);
        if (refusal instanceof AppServerException && (response.code() == 401 || response.code() == 403)) {
            return refusal;
        }
        return new TransportException(
                Phase.CONNECT, refusal.retryable(), "no WebSocket at " + endpoint + ": " + refusal.getMessage(), cause);
    }

    /** Closes the connections that refused upgrades have left behind. */
    void evictConnections() {
        client.connectionPool().evictAll();
    }
}
