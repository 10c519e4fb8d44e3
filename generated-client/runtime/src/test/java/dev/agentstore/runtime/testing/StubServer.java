package dev.agentstore.runtime.testing;

import static dev.agentstore.runtime.testing.Api.PROTOCOL;
import static dev.agentstore.runtime.testing.Api.json;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import tools.jackson.databind.JsonNode;

/**
 * Serves {@link Api} on a loopback port, over both transports. It does the handshake, and echoes the params of every
 * other request unless told otherwise. Like the real server, it reads nothing from a socket while a handler runs.
 */
public final class StubServer implements AutoCloseable {
    private final MockWebServer server = new MockWebServer();
    private final List<Socket> connections = new CopyOnWriteArrayList<>();
    private final List<WebSocket> sockets = new CopyOnWriteArrayList<>();
    private final List<RecordedRequest> requests = new CopyOnWriteArrayList<>();
    private final List<Seen> seen = Collections.synchronizedList(new ArrayList<>());
    private final Map<String, Consumer<Seen>> handlers = new ConcurrentHashMap<>();
    private final Set<String> connectionIds = ConcurrentHashMap.newKeySet();

    /** For every request that is held at the close, or arrives during it. */
    private final CompletableFuture<MockResponse> lastAnswer = new CompletableFuture<>();

    private volatile String revision = "r3";
    private volatile String token;
    private volatile String deadIdCode = "not_found";
    private volatile MockResponse everything;

    public StubServer() {
        server.setServerSocketFactory(new RecordingServerSockets(connections));
        server.setDispatcher(new mockwebserver3.Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) {
                requests.add(request);
                return answer(request);
            }
        });
        try {
            server.start(InetAddress.getLoopbackAddress(), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The URL without a path, for the scheme {@code ws} or {@code http}. */
    public URI url(String scheme) {
        return URI.create(scheme + "://127.0.0.1:" + server.getPort());
    }

    public void speak(String newRevision) {
        revision = newRevision;
    }

    public void requireToken(String newToken) {
        token = newToken;
    }

    public void on(Object method, Consumer<Seen> handler) {
        handlers.put(method.toString(), handler);
    }

    /** Handles the next request for the method, and echoes again from then on. */
    public void once(Object method, Consumer<Seen> handler) {
        on(method, request -> {
            handlers.remove(method.toString());
            handler.accept(request);
        });
    }

    /** Leaves requests for the method unanswered, and hands them to the test. */
    public BlockingQueue<Seen> hold(Object method) {
        BlockingQueue<Seen> held = new LinkedBlockingQueue<>();
        on(method, held::add);
        return held;
    }

    /** Gives every HTTP request and upgrade this response; null ends that. */
    public void answerEverythingWith(MockResponse response) {
        everything = response;
    }

    /** Forgets the HTTP connection ids, and refuses them with this code. */
    public void forgetIds(String code) {
        deadIdCode = code;
        connectionIds.clear();
    }

    public void push(String frame) {
        sockets.get(0).send(frame.replace('\'', '"'));
    }

    public void tick(long number) {
        push("{'jsonrpc':'2.0','method':'tick','params':[" + number + "]}");
    }

    /** Cuts every TCP connection without a word. */
    public void drop() {
        sockets.clear();
        for (Socket connection : connections) {
            try {
                connection.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public List<Seen> seen(Object method) {
        return List.copyOf(seen).stream()
                .filter(request -> request.method().equals(method.toString()))
                .toList();
    }

    public List<String> offeredRevisions() {
        return seen("open").stream()
                .map(open -> open.params().get("version").asString())
                .toList();
    }

    /** Every HTTP request, upgrades included. */
    public List<RecordedRequest> requests() {
        return requests;
    }

    /** The open WebSockets, oldest first. */
    public List<WebSocket> sockets() {
        return sockets;
    }

    public List<Socket> connections() {
        return connections;
    }

    @Override
    public void close() {
        lastAnswer.complete(new MockResponse.Builder().code(500).build());
        drop();
        server.close();
    }

    private MockResponse answer(RecordedRequest request) {
        if (everything != null) {
            return everything;
        }
        if (token != null && !isAuthorized(request)) {
            return hostError(403, "FORBIDDEN");
        }
        String path = request.getUrl().encodedPath();
        if (path.equals("/api/ws")) {
            return new MockResponse.Builder().webSocketUpgrade(new Peer()).build();
        }
        String method = methodAt(request.getMethod(), path);
        if (method == null) {
            return request.getMethod().equals("GET")
                    ? hostError(404, "NOT_FOUND")
                    : new MockResponse.Builder().code(405).build();
        }
        JsonNode params = request.getBodySize() == 0
                ? json("{}")
                : Codecs.JSON.fromJson(request.getBody().utf8());
        Seen call = new Seen(method, params, 0, null, request, new CompletableFuture<>());
        if (method.equals("open")
                || connectionIds.contains(String.valueOf(request.getHeaders().get("x-connection")))) {
            handle(call);
        } else {
            call.fail(deadIdCode, deadIdCode.equals("token_expired"));
        }
        return call.response().applyToEither(lastAnswer, response -> response).join();
    }

    private boolean isAuthorized(RecordedRequest request) {
        Headers headers = request.getHeaders();
        boolean hasCsrfPair = ("csrf=" + headers.get("x-csrf")).equals(headers.get("Cookie"));
        return ("Bearer " + token).equals(headers.get("Authorization"))
                && (request.getMethod().equals("GET") || hasCsrfPair);
    }

    private static String methodAt(String verb, String path) {
        if (path.equals("/api/open") || path.equals("/api/confirm")) {
            return path.substring("/api/".length());
        }
        return PROTOCOL.methods().stream()
                .filter(method ->
                        method.route() != null && method.route().verb().equals(verb))
                .filter(method -> path.matches("/api" + method.route().path().replace("{id}", "[^/]+")))
                .map(MethodDescriptor::name)
                .findFirst()
                .orElse(null);
    }

    private static MockResponse hostError(int status, String code) {
        return new MockResponse.Builder()
                .code(status)
                .body(json("{'success':false,'error':'Refused','code':'" + code + "'}")
                        .toString())
                .build();
    }

    private void handle(Seen call) {
        seen.add(call);
        Consumer<Seen> handler = handlers.get(call.method());
        if (handler != null) {
            handler.accept(call);
        } else if (!call.method().equals("open")) {
            call.reply(call.params());
        } else if (call.params().get("version").asString().equals(revision)) {
            String id = UUID.randomUUID().toString();
            connectionIds.add(id);
            call.reply("{'version':'" + revision + "','connection':'" + id + "'}");
        } else {
            call.fail("version_refused", false);
        }
    }

    private final class Peer extends WebSocketListener {
        @Override
        public void onOpen(WebSocket socket, Response response) {
            sockets.add(socket);
        }

        @Override
        public void onMessage(WebSocket socket, String text) {
            JsonNode frame = Codecs.JSON.fromJson(text);
            handle(new Seen(
                    frame.get("method").asString(),
                    frame.get("params"),
                    frame.path("id").asLong(0),
                    socket,
                    null,
                    new CompletableFuture<>()));
        }

        @Override
        public void onClosing(WebSocket socket, int code, String reason) {
            sockets.remove(socket);
            socket.close(1000, null);
        }

        @Override
        public void onFailure(WebSocket socket, Throwable cause, Response response) {
            sockets.remove(socket);
        }
    }
}
