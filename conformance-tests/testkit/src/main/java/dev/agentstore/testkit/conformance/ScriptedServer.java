package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.internal.LoopbackServer;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A loopback server that knows only the handshake. It gives every other request the reply that it was told to, and
 * keeps the request as it came, so that a check sees the wire and not some server's reading of it.
 */
final class ScriptedServer implements AutoCloseable {
    static final String CONNECTION_ID = "scripted-connection";

    /** The reply to give, and the requests that got it. */
    record Script(String method, Reply reply, List<String> frames, List<RecordedRequest> requests) {}

    private final RevisionSchema revision;
    private final JsonNode rules;
    private final LoopbackServer server;
    private volatile @Nullable Script script;
    private volatile @Nullable WebSocket socket;
    private volatile @Nullable MockResponse refusal;

    ScriptedServer(RevisionSchema revision) {
        this.revision = revision;
        this.rules = revision.connection();
        this.server = new LoopbackServer(0, this::respond);
    }

    URI httpUrl() {
        return server.url("http", rule("basePath"));
    }

    URI webSocketUrl() {
        return server.url("ws", rule("basePath") + rule("webSocketPath"));
    }

    Script answer(String method, Reply reply) {
        Script next = new Script(method, reply, new CopyOnWriteArrayList<>(), new CopyOnWriteArrayList<>());
        script = next;
        return next;
    }

    /** Gives every HTTP request this response, the handshake and the WebSocket upgrade included. */
    void refuseEverything(MockResponse response) {
        refusal = response;
    }

    void push(String method, JsonNode params) {
        Objects.requireNonNull(socket)
                .send(Reply.envelope()
                        .put("method", method)
                        .set("params", params)
                        .toString());
    }

    @Override
    public void close() {
        server.close();
    }

    private MockResponse respond(RecordedRequest request) {
        MockResponse refused = refusal;
        if (refused != null) {
            return refused;
        }
        String path = request.getUrl().encodedPath();
        if (path.equals(rule("basePath") + rule("webSocketPath"))) {
            return new MockResponse.Builder().webSocketUpgrade(new Frames()).build();
        }
        Optional<String> handshake = handshakeMethodAt(path);
        Script current = script;
        boolean probeIsScripted = current != null && current.method().equals(rule("probe"));
        if (current == null
                || handshake
                        .filter(name -> !(probeIsScripted && name.equals(rule("probe"))))
                        .isPresent()) {
            return handshakeReply(handshake.orElse(rule("probe")))
                    .http()
                    .newBuilder()
                    .setHeader(rule("connectionHeader"), CONNECTION_ID)
                    .build();
        }
        current.requests().add(request);
        return current.reply().http();
    }

    private Optional<String> handshakeMethodAt(String path) {
        String base = rule("basePath");
        if (path.equals(base + rule("openPath"))) {
            return Optional.of(rule("open"));
        } else if (path.equals(base + rule("confirmPath"))) {
            return Optional.of(rule("confirm"));
        }
        return revision.method(rule("probe"))
                .filter(probe -> probe.route()
                        .filter(route -> path.equals(base + route.path()))
                        .isPresent())
                .map(MethodSchema::name);
    }

    private Reply handshakeReply(String name) {
        MethodSchema method = revision.method(name).orElse(null);
        if (method == null) {
            return impossible("the schema has no method " + name);
        }
        JsonNode result = method.resultSchema().minimalValue();
        if (!name.equals(rule("open"))) {
            return Reply.result(result);
        }
        return result instanceof ObjectNode opened
                ? Reply.result(opened.put(rule("revisionMember"), revision.revision())
                        .put(rule("connectionIdMember"), CONNECTION_ID))
                : impossible("the result of " + name + " is not an object");
    }

    /** Silence would cost each check, and each step of shrinking, a timeout. */
    private static Reply impossible(String why) {
        return Reply.error(
                400,
                JsonNodeFactory.instance
                        .objectNode()
                        .put("code", "no_handshake")
                        .put("message", "The handshake is impossible: " + why)
                        .put("retryable", false));
    }

    private String rule(String name) {
        return rules.path(name).asString("");
    }

    private final class Frames extends WebSocketListener {
        private boolean confirmed;

        @Override
        public void onMessage(WebSocket webSocket, String text) {
            if (socket == null) {
                socket = webSocket; // Later ones carry only slow calls.
            }
            JsonNode request = Expect.parse(text);
            Script current = script;
            Reply reply;
            if (confirmed && current != null) {
                current.frames().add(text);
                reply = current.reply();
            } else {
                String method = request.path("method").asString();
                confirmed |= method.equals(rule("confirm"));
                reply = handshakeReply(method);
            }
            if (request.hasNonNull("id")) {
                ObjectNode frame = Reply.envelope().set("id", request.get("id"));
                webSocket.send(frame.setAll(reply.frame()).toString());
            }
        }

        @Override
        public void onClosing(WebSocket webSocket, int code, String reason) {
            webSocket.close(1000, null);
        }
    }
}
