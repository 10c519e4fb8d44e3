package dev.agentstore.testkit.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;

/** A web server on a loopback port that gives each request to a function. */
public final class LoopbackServer implements AutoCloseable {
    /** The real server's limit. Of a larger body, only the size is right. */
    public static final long BODY_LIMIT = 10 * 1024 * 1024;

    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final MockWebServer server = create();
    private final TcpConnections connections = new TcpConnections();

    /** Starts listening, on a free port if {@code port} is 0. */
    public LoopbackServer(int port, Function<RecordedRequest, MockResponse> respond) {
        server.setServerSocketFactory(connections);
        server.setBodyLimit(BODY_LIMIT);
        server.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) throws InterruptedException {
                // The web server keeps every request until someone takes it.
                server.takeRequest(0, TimeUnit.SECONDS);
                return respond.apply(request);
            }
        });
        try {
            server.start(LOOPBACK, port);
        } catch (IOException e) {
            server.close();
            throw new UncheckedIOException("The test kit cannot listen on loopback port " + port, e);
        }
    }

    public int port() {
        return server.getPort();
    }

    public URI url(String scheme, String path) {
        String host = LOOPBACK.getHostAddress();
        return URI.create(scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port() + path);
    }

    public void dropConnections() {
        connections.dropAll();
    }

    public void silenceConnections() {
        connections.silenceAll();
    }

    @Override
    public void close() {
        server.close();
        dropConnections();
    }

    private static MockWebServer create() {
        try {
            return new MockWebServer();
        } catch (IllegalAccessError e) {
            // OkHttp exports what MockWebServer needs to that named module alone.
            throw new IllegalStateException(
                    "The test kit is on the class path and cannot reach OkHttp on the module path. Run these tests on"
                            + " the class path: configure maven-surefire-plugin with"
                            + " <useModulePath>false</useModulePath>.",
                    e);
        }
    }
}
