package dev.agentstore.runtime.testing;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Replay;
import dev.agentstore.runtime.protocol.Revisions;
import dev.agentstore.runtime.transport.AbstractHttpTransport;
import dev.agentstore.runtime.transport.AbstractWebSocketTransport;
import dev.agentstore.runtime.transport.TransportOptions;
import java.net.URI;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A small protocol, described by hand as generated code would describe it. */
public final class Api {
    public static final Revisions REVISIONS = new Revisions(List.of("r1", "r2", "r3", "r4"), List.of("r1", "r3"));

    public static final MethodDescriptor<JsonNode, JsonNode> READ = method("item/list")
            .replay(Replay.READ)
            .route("GET", "/items", HttpRoute.Params.QUERY)
            .build();
    public static final MethodDescriptor<JsonNode, List<Long>> GET_ITEM = MethodDescriptor.builder(
                    REVISIONS, "item/get", Codecs.JSON, Codecs.listOf(Codecs.LONG))
            .replay(Replay.READ)
            .route("GET", "/items/{id}", HttpRoute.Params.NONE)
            .build();
    public static final MethodDescriptor<JsonNode, JsonNode> WRITE =
            method("item/create").route("POST", "/items", HttpRoute.Params.BODY).build();
    public static final MethodDescriptor<JsonNode, JsonNode> KEYED = method("item/send")
            .keyedBy("key")
            .route("POST", "/send", HttpRoute.Params.BODY)
            .build();
    public static final MethodDescriptor<JsonNode, JsonNode> SAME = method("item/remove")
            .replay(Replay.SAME)
            .route("POST", "/items/{id}/remove", HttpRoute.Params.BODY)
            .build();
    public static final MethodDescriptor<JsonNode, JsonNode> DELETE = method("item/delete")
            .route("DELETE", "/items/{id}", HttpRoute.Params.NONE)
            .build();
    public static final MethodDescriptor<JsonNode, JsonNode> SLOW = method("item/test")
            .slow()
            .route("POST", "/test", HttpRoute.Params.NONE)
            .build();
    public static final MethodDescriptor<JsonNode, JsonNode> UNROUTED =
            method("item/subscribe").build();
    public static final MethodDescriptor<JsonNode, JsonNode> NEWER = method("item/newer")
            .since("r3")
            .route("POST", "/newer", HttpRoute.Params.NONE)
            .build();
    public static final NotificationDescriptor<List<Long>> TICK =
            new NotificationDescriptor<>("tick", Codecs.listOf(Codecs.LONG));

    public static final ProtocolDescriptor PROTOCOL = new ProtocolDescriptor() {
        @Override
        public Revisions revisions() {
            return REVISIONS;
        }

        @Override
        public ConnectionRules connection() {
            return new ConnectionRules(
                    "/api",
                    "/ws",
                    "x-connection",
                    "x-csrf",
                    "csrf",
                    "open",
                    "/open",
                    "confirm",
                    "/confirm",
                    "ping",
                    "version",
                    "connection",
                    "version_refused",
                    List.of("token_expired"),
                    "not_found");
        }

        @Override
        public List<MethodDescriptor<?, ?>> methods() {
            MethodDescriptor<?, ?> ping = method("ping")
                    .replay(Replay.READ)
                    .route("POST", "/ping", HttpRoute.Params.NONE)
                    .build();
            return List.of(ping, READ, GET_ITEM, WRITE, KEYED, SAME, DELETE, SLOW, UNROUTED, NEWER);
        }

        @Override
        public List<NotificationDescriptor<?>> notifications() {
            return List.of(TICK);
        }
    };

    private Api() {}

    /** JSON in which single quotes stand for double ones. */
    public static JsonNode json(String text) {
        return Codecs.JSON.fromJson(text.replace('\'', '"'));
    }

    public static AbstractWebSocketTransport webSocket(URI url, TransportOptions options) {
        return new AbstractWebSocketTransport(PROTOCOL, url, options) {};
    }

    public static AbstractHttpTransport http(URI url, TransportOptions options) {
        return new AbstractHttpTransport(PROTOCOL, url, options) {};
    }

    private static MethodDescriptor.Builder<JsonNode, JsonNode> method(String name) {
        return MethodDescriptor.builder(REVISIONS, name, Codecs.JSON, Codecs.JSON);
    }
}
