package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.support.Latch;
import dev.agentstore.testkit.internal.LoopbackServer;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import okhttp3.WebSocket;
import org.jspecify.annotations.Nullable;

/** The fake's loopback port, which it can close and open again. */
public final class Port {

    /** One stretch of listening, from a start to a stop. */
    private record Listening(LoopbackServer server, Latch stopped, Set<WebSocket> sockets) {}

    private final Engine engine;
    private final @Nullable String token;
    private volatile Listening listening;
    private boolean closed;

    public Port(Engine engine, @Nullable String token, int wanted) {
        this.engine = engine;
        this.token = token;
        this.listening = listen(wanted);
    }

    public URI url(String scheme, String path) {
        return listening.server().url(scheme, path);
    }

    public void dropConnections() {
        listening.server().dropConnections();
    }

    public void silenceConnections() {
        listening.server().silenceConnections();
    }

    public int openSockets() {
        return listening.sockets().size();
    }

    public void broadcast(String frame) {
        Listening now = listening;
        now.sockets().forEach(socket -> SocketEndpoint.send(socket, frame, now.stopped(), now.sockets()));
    }

    public synchronized void stop() {
        Listening now = listening;
        now.stopped().release();
        now.server().close();
        engine.timeline.run(() -> engine.state().connections.forgetAll());
    }

    public synchronized void restart(Runnable meanwhile) {
        if (closed) {
            throw new IllegalStateException("This fake App Server is closed");
        }
        stop();
        meanwhile.run();
        listening = listen(listening.server().port());
    }

    public synchronized void close() {
        closed = true;
        stop();
    }

    private Listening listen(int port) {
        Latch stopped = new Latch();
        Set<WebSocket> sockets = ConcurrentHashMap.newKeySet();
        HttpEndpoint endpoint = new HttpEndpoint(engine, token, stopped, sockets);
        return new Listening(new LoopbackServer(port, endpoint::respond), stopped, sockets);
    }
}
