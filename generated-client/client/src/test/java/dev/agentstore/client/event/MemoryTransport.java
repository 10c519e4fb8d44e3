package dev.agentstore.client.event;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.transport.Transport;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A server in a few lambdas, for exact orders of events and for volumes that a validating fake would make slow. */
public final class MemoryTransport implements Transport {
    private final Map<String, Function<JsonNode, String>> answers = new ConcurrentHashMap<>();
    private final Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
    private final List<Consumer<Notification>> listeners = new CopyOnWriteArrayList<>();

    public MemoryTransport() {
        on("initialize", params -> "{'protocol_version':" + params.get("protocol_version") + ",'connection_id':'1'}");
        on("initialized", params -> "{'ok':true}");
        for (String verb : List.of("subscribe", "unsubscribe")) {
            on("conversation/" + verb, params -> "{'conversation_id':'c','subscribed':true}");
            on("run/" + verb, params -> "{'run_id':'r','subscribed':true}");
        }
        on("conversation/messages", params -> "{'items':[],'has_more':false}");
        on(
                "conversation/get",
                params -> "{'conversation_id':'c','name':'','model':{'provider_id':'p','model':'m'},"
                        + "'status':'pending','created_at':1,'modified_at':1,'is_processing':false}");
    }

    /** Single quotes stand for double ones. */
    public static JsonNode json(String text) {
        return Codecs.JSON.fromJson(text.replace('\'', '"'));
    }

    public void on(String method, Function<JsonNode, String> answer) {
        answers.put(method, answer);
    }

    public int count(String method) {
        return counter(method).get();
    }

    public void push(String method, String params) {
        Notification notification = Notification.of(method, json(params));
        listeners.forEach(listener -> listener.accept(notification));
    }

    public void pushEvent(long sequence, String type, String payload) {
        push(
                "conversation/event",
                "{'conversation_id':'c','sequence':" + sequence + ",'event_type':'" + type + "','payload':" + payload
                        + "}");
    }

    public void pushMessage(long sequence, String messageId) {
        pushEvent(
                sequence,
                "message.created",
                "{'message_id':'" + messageId + "','role':'user','content':'hi','created_at':1}");
    }

    public void pushDelta(long sequence, String text) {
        pushEvent(sequence, "message.delta", "{'message_id':'m','content':'" + text + "','replace':false}");
    }

    public void pushTurn(long sequence, String turnId, String status) {
        pushEvent(sequence, "turn.status", "{'turn_id':'" + turnId + "','status':'" + status + "'}");
    }

    public void pushLag() {
        push("conversation/resync-required", "{'conversation_ids':['c'],'reason':'event_stream_lagged'}");
    }

    @Override
    public void connect() {}

    @Override
    public CompletableFuture<JsonNode> request(String method, JsonNode params) {
        counter(method).incrementAndGet();
        return CompletableFuture.completedFuture(params)
                .thenApply(answers.get(method))
                .thenApply(MemoryTransport::json);
    }

    @Override
    public void notify(String method, JsonNode params) {}

    @Override
    public Registration onNotification(NotificationListener<Notification> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public void close() {}

    private AtomicInteger counter(String method) {
        return counts.computeIfAbsent(method, name -> new AtomicInteger());
    }
}
