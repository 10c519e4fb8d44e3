package dev.agentstore.benchmarks.client;

import com.google.gson.FieldNamingPolicy;
import dev.agentstore.benchmarks.client.PeerModel.Conversation;
import dev.agentstore.benchmarks.client.PeerModel.ConversationRef;
import dev.agentstore.benchmarks.client.PeerModel.Event;
import dev.agentstore.benchmarks.client.PeerModel.Handshake;
import dev.agentstore.benchmarks.client.PeerModel.Initialize;
import dev.agentstore.benchmarks.client.PeerModel.Receipt;
import dev.agentstore.benchmarks.client.PeerModel.Send;
import dev.agentstore.benchmarks.client.PeerModel.Store;
import dev.agentstore.benchmarks.client.PeerModel.Subscribed;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;

/** LSP4J's JSON-RPC with an annotated service interface, wired to a socket as its own WebSocket launcher does it. */
final class Lsp4jClient implements SocketClient {
    private final Listener listener = new Listener();
    private final Server server;

    public interface Server {
        @JsonRequest
        CompletableFuture<Handshake> initialize(Initialize params);

        @JsonNotification
        void initialized(Map<String, String> params);

        @JsonRequest("conversation/get")
        CompletableFuture<Conversation> get(ConversationRef params);

        @JsonRequest("conversation/send")
        CompletableFuture<Receipt> send(Send params);

        @JsonRequest("conversation/subscribe")
        CompletableFuture<Subscribed> subscribe(ConversationRef params);

        @JsonRequest("conversation/unsubscribe")
        CompletableFuture<Subscribed> unsubscribe(ConversationRef params);

        @JsonRequest("store/list")
        CompletableFuture<Store> listStore(Map<String, String> params);
    }

    public static final class Listener {
        private volatile Consumer<Event> events = event -> {};

        @JsonNotification("conversation/event")
        public void onEvent(Event event) {
            events.accept(event);
        }
    }

    Lsp4jClient(TextSocket socket, String url) {
        MessageJsonHandler json = jsonHandler();
        RemoteEndpoint remote = new RemoteEndpoint(
                message -> socket.send(json.serialize(message)), ServiceEndpoints.toEndpoint(listener));
        json.setMethodProvider(remote);
        server = ServiceEndpoints.toServiceObject(remote, Server.class);
        socket.open(url, text -> remote.consume(json.parseMessage(text)));
        server.initialize(Initialize.REQUEST).join();
        server.initialized(Map.of());
    }

    static MessageJsonHandler jsonHandler() {
        Map<String, JsonRpcMethod> methods = new HashMap<>(ServiceEndpoints.getSupportedMethods(Server.class));
        methods.putAll(ServiceEndpoints.getSupportedMethods(Listener.class));
        return new MessageJsonHandler(
                methods, gson -> gson.setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES));
    }

    @Override
    public String conversationName(String conversationId) {
        return server.get(new ConversationRef(conversationId)).join().name();
    }

    @Override
    public CompletableFuture<String> conversationNameAsync(String conversationId) {
        return server.get(new ConversationRef(conversationId)).thenApply(Conversation::name);
    }

    @Override
    public String send(String conversationId, String content, String key) {
        return server.send(new Send(conversationId, content, key)).join().messageId();
    }

    @Override
    public int storeDigest() {
        return server.listStore(Map.of()).join().digest();
    }

    @Override
    public Runnable follow(String conversationId, Consumer<String> deltas) {
        listener.events = event -> {
            if (event.isDeltaOf(conversationId)) {
                deltas.accept(event.payload().content());
            }
        };
        ConversationRef ref = new ConversationRef(conversationId);
        server.subscribe(ref).join();
        return () -> server.unsubscribe(ref).join();
    }
}
