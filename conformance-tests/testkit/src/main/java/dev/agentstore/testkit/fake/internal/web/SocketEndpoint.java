package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import dev.agentstore.testkit.fake.internal.connection.Outbox;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.engine.Outcome;
import dev.agentstore.testkit.fake.internal.engine.Request;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** One WebSocket. Requests run on its reader thread, so they run one at a time and pings wait for them too. */
final class SocketEndpoint extends WebSocketListener {
    private static final Set<String> ENVELOPE = Set.of("jsonrpc", "id", "method", "params");

    private static final int FLUSH_MILLIS = 1000;

    private final Engine engine;
    private final Latch stopped;
    private final Set<WebSocket> open;
    private @Nullable Connection connection;

    SocketEndpoint(Engine engine, Latch stopped, Set<WebSocket> open) {
        this.engine = engine;
        this.stopped = stopped;
        this.open = open;
    }

    @Override
    public void onOpen(WebSocket socket, Response response) {
        Connection opened = new Connection(new Outbox(socket, engine.timeline));
        connection = opened;
        engine.timeline.run(() -> engine.events.opened(opened));
        open.add(socket);
    }

    @Override
    public void onMessage(WebSocket socket, String frame) {
        Connection caller = Objects.requireNonNull(connection);
        boolean dead = engine.timeline.get(() -> {
            caller.outbox().hold(true);
            return caller.phase == Connection.Phase.DEAD;
        });
        if (dead || !serve(socket, frame, caller)) {
            drop(socket);
        } else {
            engine.timeline.run(() -> caller.outbox().hold(false));
        }
    }

    /** The real server never sends a close frame, not even in answer to one. */
    @Override
    public void onClosing(WebSocket socket, int code, String reason) {
        socket.cancel();
        forget(socket);
        // With the connection gone this sends nothing, but the library holds the socket's thread until it is called.
        socket.close(1000, null);
    }

    @Override
    public void onFailure(WebSocket socket, Throwable cause, @Nullable Response response) {
        forget(socket);
    }

    private void forget(WebSocket socket) {
        Connection closed = Objects.requireNonNull(connection);
        engine.timeline.run(() -> {
            engine.events.closed(closed);
            engine.state().connections.forget(closed);
        });
        open.remove(socket);
    }

    /** Replies that are already on their way still arrive. Requests that were read ahead are not carried out. */
    private void drop(WebSocket socket) {
        engine.timeline.run(() -> Objects.requireNonNull(connection).phase = Connection.Phase.DEAD);
        for (int waits = 0; waits < FLUSH_MILLIS && socket.queueSize() > 0; waits++) {
            if (stopped.await(Duration.ofMillis(1))) {
                break;
            }
        }
        socket.cancel();
    }

    /** Returns false if the connection is to be dropped. */
    private boolean serve(WebSocket socket, String frame, Connection caller) {
        JsonNode request;
        try {
            request = envelope(frame);
        } catch (Refusal e) {
            return reply(socket, Json.NULL, new Outcome.Failure(e));
        }
        JsonNode params = request.has("params") ? request.get("params") : Json.NULL;
        Request call = new Request(Json.text(request, "method"), params, frame.length(), false, caller);
        Outcome outcome = Json.text(request, "jsonrpc").equals("2.0")
                ? engine.execute(call, stopped)
                : new Outcome.Failure(Refusal.invalid("jsonrpc must be \"2.0\""));
        if (outcome == Outcome.Unanswered.CONNECTION_DROPPED) {
            return false;
        }
        return !request.hasNonNull("id") || reply(socket, request.get("id"), outcome);
    }

    private static JsonNode envelope(String frame) {
        JsonNode request;
        try {
            request = Json.parse(frame);
        } catch (JacksonException e) {
            throw Refusal.invalid(e.getOriginalMessage());
        }
        if (!request.path("jsonrpc").isString()
                || !request.path("method").isString()
                || !ENVELOPE.containsAll(request.propertyNames())) {
            throw Refusal.invalid("a request is one object with jsonrpc and method, and perhaps id and params");
        }
        return request;
    }

    private boolean reply(WebSocket socket, JsonNode id, Outcome outcome) {
        if (outcome instanceof Outcome.Result result) {
            String head = "{\"id\":" + Json.write(id) + ",\"jsonrpc\":\"2.0\",\"result\":";
            return send(socket, head + result.json() + "}", stopped, open);
        }
        if (outcome instanceof Outcome.Failure failure) {
            JsonNode error = failure.error().toWire(engine.contract, id);
            return send(socket, Json.write(Json.object("error", error, "id", id, "jsonrpc", "2.0")), stopped, open);
        }
        return true;
    }

    /** Waits while the client is not reading. Returns false if the socket or the server has gone. */
    static boolean send(WebSocket socket, String frame, Latch stopped, Set<WebSocket> open) {
        while (socket.queueSize() > Outbox.QUEUED_BYTES) {
            if (!open.contains(socket) || stopped.await(Duration.ofMillis(1))) {
                return false;
            }
        }
        return socket.send(frame);
    }
}
