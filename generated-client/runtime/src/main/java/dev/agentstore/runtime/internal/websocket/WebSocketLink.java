package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Calls;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A link over one main WebSocket, with extra ones for slow calls once a handshake is known. */
public final class WebSocketLink extends Link {
    private final Dialler dialler;
    private volatile @Nullable Channel main;
    private volatile @Nullable SlowLanes lanes;

    public WebSocketLink(ProtocolDescriptor protocol, URI url, Settings settings) {
        super(settings);
        this.dialler = new Dialler(protocol, url, settings, calls());
        listeners().add(new Listener() {
            @Override
            public void onLost(TransportException cause) {
                retireLanes();
            }
        });
    }

    @Override
    public void connect() {
        currentOrNewChannel().awaitOpen();
    }

    @Override
    public void shakeHands(Handshake handshake) {
        Channel channel = main;
        if (channel == null) {
            throw new TransportException(Phase.CLOSE, false, "the client closed the connection", null);
        }
        handshake.negotiate(channel.wire(handshake.timeout()));
        if (settings().slowLanes() > 0) {
            lanes = new SlowLanes(dialler, handshake, channel);
        }
    }

    @Override
    public void send(Call<?> call) {
        Channel channel = main;
        SlowLanes slowLanes = lanes;
        if (channel == null) {
            call.lose(Phase.SEND, true, "not connected; call connect() first", null);
        } else if (slowLanes != null && call.method().isSlow()) {
            slowLanes.send(call);
        } else {
            channel.send(call);
        }
    }

    public void sendNotification(String method, JsonNode params) {
        String json = Calls.untyped(method).build().encodeParams(params, "");
        long size = settings().limits().measureRequest(method, json);
        Channel channel = main;
        if (channel == null || !channel.sendNotification(method, json, size)) {
            String reason = channel != null && channel.isOpen() ? "the send queue is full" : "not connected";
            throw new TransportException(Phase.SEND, true, method + " was not sent: " + reason, null);
        }
    }

    @Override
    public boolean deliversNotifications() {
        return true;
    }

    @Override
    protected void release() {
        Channel channel;
        synchronized (this) {
            channel = main;
            main = null;
        }
        if (channel != null) {
            channel.close();
        }
        retireLanes();
        dialler.evictConnections();
    }

    @Override
    public String toString() {
        return dialler.endpoint().toString();
    }

    private synchronized Channel currentOrNewChannel() {
        Channel channel = main;
        if (channel == null || channel.isClosed()) {
            calls().workers().keepIdleThreads();
            channel = dialler.dial(listeners());
            main = channel;
        }
        return channel;
    }

    private void retireLanes() {
        SlowLanes slowLanes = lanes;
        lanes = null;
        if (slowLanes != null) {
            slowLanes.retire();
        }
    }
}
