package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.support.Latch;
import dev.agentstore.testkit.internal.MockServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.WebSocket;
import org.jspecify.annotations.Nullable;

/** The fake's loopback port, which it can close and open again. */
public final class Port {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    /** One stretch of listening, from a start to a stop. */
    private record Listening(MockWebServer server, Latch stopped, Set<WebSocket> sockets) {}

    private final Engine engine;
    private final @Nullable String token;
    private final TcpConnections links = new TcpConnections();
    private final int number;
    private volatile Listening listening;
    private boolean closed;

    public Port(Engine engine, @Nullable String token, int wanted) {
        this.engine = engine;
        this.token = token;
        this.listening = listen(wanted);
        this.number = listening.server().getPort();
    }

    public String authority() {
        String host = LOOPBACK.getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + number;
    }

    public void dropConnections() {
        links.dropAll();
    }

    public void silenceConnections() {
        links.silenceAll();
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
        links.dropAll();
        engine.timeline.run(() -> engine.state().connections.forgetAll());
    }

    public synchronized void restart(Runnable meanwhile) {
        if (closed) {
            throw new IllegalStateException("This fake App Server is closed");
        }
        stop();
        meanwhile.run();
        listening = listen(number);
    }

    public synchronized void close() {
        closed = true;
        stop();
    }

    private Listening listen(int port) {
        Listening next = new Listening(MockServers.create(), new Latch(), ConcurrentHashMap.newKeySet());
        HttpEndpoint endpoint = new HttpEndpoint(engine, token, next.stopped(), next.sockets());
        MockWebServer server = next.server();
        server.setServerSocketFactory(links);
        server.setBodyLimit(HttpParams.BODY_LIMIT);
        server.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) throws InterruptedException {
                // The web server keeps every request until someone takes it.
                server.takeRequest(0, TimeUnit.SECONDS);
                return endpoint.respond(request);
            }
        });
        try {
            server.start(LOOPBACK, port);
        } catch (IOException e) {
            server.close();
            throw new UncheckedIOException("The fake App Server cannot listen on port " + port, e);
        }
        return next;
    }
}
