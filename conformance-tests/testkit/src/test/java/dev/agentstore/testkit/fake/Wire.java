package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** A bare WebSocket client, so that these tests see the fake's frames with no SDK in between. */
final class Wire extends WebSocketListener implements AutoCloseable {
    static final OkHttpClient HTTP = new OkHttpClient.Builder()
            .retryOnConnectionFailure(false)
            .readTimeout(Duration.ofSeconds(30))
            .build();
    static final JsonNode CUT = StringNode.valueOf("the connection was cut");
    static final JsonNode CLOSE_FRAME = StringNode.valueOf("a close frame came");

    final WebSocket socket;
    private final BlockingQueue<JsonNode> frames = new LinkedBlockingQueue<>();
    private final Deque<JsonNode> notifications = new ArrayDeque<>();
    private int lastId;

    Wire(FakeAppServer server, OkHttpClient http) {
        socket = http.newWebSocket(
                new Request.Builder().url(server.webSocketUrl().toString()).build(), this);
    }

    static Wire ready(FakeAppServer server) {
        return new Wire(server, HTTP).shakeHands(server.revision(), "1");
    }

    /** JSON with single quotes, to keep the tests readable. */
    static String json(String template, Object... values) {
        String json = template.replace('\'', '"');
        return values.length == 0 ? json : json.formatted(values);
    }

    static String hello(String revision, String clientVersion) {
        return json("{'protocol_version':'%s','client':{'name':'test','version':'%s'}}", revision, clientVersion);
    }

    static void await(BooleanSupplier condition) {
        Latch never = new Latch();
        for (int waits = 0; !condition.getAsBoolean(); waits++) {
            assertThat(waits).as("waits for a condition").isLessThan(6000);
            never.await(Duration.ofMillis(5));
        }
    }

    Wire shakeHands(String revision, String clientVersion) {
        call("initialize", hello(revision, clientVersion));
        call("initialized", "{}");
        return this;
    }

    int send(String method, String params, Object... values) {
        socket.send(
                json("{'jsonrpc':'2.0','id':%d,'method':'%s','params':%s}", ++lastId, method, json(params, values)));
        return lastId;
    }

    JsonNode call(String method, String params, Object... values) {
        JsonNode reply = exchange(method, params, values);
        assertThat(reply.has("result")).as("%s gave %s", method, reply).isTrue();
        return reply.get("result");
    }

    String errorCode(String method, String params, Object... values) {
        return exchange(method, params, values).at("/error/code").asString("no error");
    }

    JsonNode exchange(String method, String params, Object... values) {
        send(method, params, values);
        JsonNode frame = nextFrame();
        for (; frame.has("method"); frame = nextFrame()) {
            notifications.addLast(frame);
        }
        return frame;
    }

    /** The params of each subscription's notification, up to the first whose text has the marker. */
    List<JsonNode> eventsUntil(String marker) {
        List<JsonNode> events = new ArrayList<>();
        JsonNode frame;
        do {
            frame = notifications.isEmpty() ? nextFrame() : notifications.removeFirst();
            if (!Json.text(frame, "method").equals("conversation/list-changed")) {
                events.add(frame.path("params"));
            }
        } while (!frame.toString().contains(json(marker)));
        return events;
    }

    JsonNode nextFrame() {
        try {
            return Objects.requireNonNull(frames.poll(30, TimeUnit.SECONDS), "no frame came");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    String conversation() {
        String id = call("conversation/create", "{'name':'test'}")
                .get("conversation_id")
                .asString();
        call("conversation/subscribe", "{'conversation_id':'%s'}", id);
        return id;
    }

    JsonNode say(String conversation, String content, String key) {
        return call(
                "conversation/send",
                "{'conversation_id':'%s','content':'%s','idempotency_key':'%s'}",
                conversation,
                content,
                key);
    }

    List<JsonNode> untilTurnEnds() {
        return eventsUntil("'status':'completed'}");
    }

    JsonNode install(String market, String entry) {
        call("store/list", "{}");
        return call("store/install-entry", "{'marketplace_id':'%s','entry_name':'%s'}", market, entry);
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        frames.add(Json.parseOrText(text));
    }

    @Override
    public void onClosing(WebSocket socket, int code, String reason) {
        frames.add(CLOSE_FRAME);
    }

    @Override
    public void onFailure(WebSocket socket, Throwable cause, Response response) {
        frames.add(CUT);
    }

    @Override
    public void close() {
        socket.cancel();
    }
}
