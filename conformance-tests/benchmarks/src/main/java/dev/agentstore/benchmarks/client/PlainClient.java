package dev.agentstore.benchmarks.client;

import dev.agentstore.benchmarks.client.PeerModel.Conversation;
import dev.agentstore.benchmarks.client.PeerModel.ConversationRef;
import dev.agentstore.benchmarks.client.PeerModel.Event;
import dev.agentstore.benchmarks.client.PeerModel.Handshake;
import dev.agentstore.benchmarks.client.PeerModel.Initialize;
import dev.agentstore.benchmarks.client.PeerModel.Receipt;
import dev.agentstore.benchmarks.client.PeerModel.Send;
import dev.agentstore.benchmarks.client.PeerModel.Store;
import dev.agentstore.benchmarks.client.PeerModel.Subscribed;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** JSON-RPC as it is usually written by hand with Databind: read a tree, look at the id, bind the result. */
final class PlainClient implements SocketClient {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private final TextSocket socket;
    private final AtomicLong ids = new AtomicLong();
    private final Map<Long, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();
    private volatile Consumer<Event> listener = event -> {};

    record Call(String jsonrpc, long id, String method, Object params) {}

    PlainClient(TextSocket socket, String url) {
        this.socket = socket;
        socket.open(url, this::receive);
        call("initialize", Initialize.REQUEST, Handshake.class).join();
        socket.send("{\"jsonrpc\":\"2.0\",\"method\":\"initialized\",\"params\":{}}");
    }

    private <R> CompletableFuture<R> call(String method, Object params, Class<R> type) {
        return request(method, params).thenApply(result -> MAPPER.treeToValue(result, type));
    }

    CompletableFuture<JsonNode> request(String method, Object params) {
        long id = ids.incrementAndGet();
        CompletableFuture<JsonNode> reply = new CompletableFuture<>();
        pending.put(id, reply);
        socket.send(MAPPER.writeValueAsString(new Call("2.0", id, method, params)));
        return reply;
    }

    private void receive(String text) {
        JsonNode message = MAPPER.readTree(text);
        if (message.has("id")) {
            CompletableFuture<JsonNode> reply = pending.remove(message.get("id").asLong());
            if (reply != null && message.has("result")) {
                reply.complete(message.get("result"));
            } else if (reply != null) {
                reply.completeExceptionally(new IllegalStateException(text));
            }
        } else if (message.get("method").asString().equals("conversation/event")) {
            listener.accept(MAPPER.treeToValue(message.get("params"), Event.class));
        }
    }

    @Override
    public String conversationName(String conversationId) {
        return conversationNameAsync(conversationId).join();
    }

    @Override
    public CompletableFuture<String> conversationNameAsync(String conversationId) {
        return call("conversation/get", new ConversationRef(conversationId), Conversation.class)
                .thenApply(Conversation::name);
    }

    @Override
    public String send(String conversationId, String content, String key) {
        return call("conversation/send", new Send(conversationId, content, key), Receipt.class)
                .join()
                .messageId();
    }

    @Override
    public int storeDigest() {
        return call("store/list", Map.of(), Store.class).join().digest();
    }

    @Override
    public Runnable follow(String conversationId, Consumer<String> deltas) {
        listener = event -> {
            if (event.isDeltaOf(conversationId)) {
                deltas.accept(event.payload().content());
            }
        };
        ConversationRef ref = new ConversationRef(conversationId);
        call("conversation/subscribe", ref, Subscribed.class).join();
        return () -> call("conversation/unsubscribe", ref, Subscribed.class).join();
    }
}
