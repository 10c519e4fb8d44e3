package dev.agentstore.benchmarks.client;

import static java.util.Objects.requireNonNull;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.model.LocalizedText;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Our public API with its default settings. */
final class OurClient implements SocketClient {
    final AppServerClient api;

    OurClient(String url) {
        api = AgentStore.connect(url, new ClientInfo(NAME, VERSION));
    }

    @Override
    public String conversationName(String conversationId) {
        return api.conversations().get(conversationId).name();
    }

    @Override
    public CompletableFuture<String> conversationNameAsync(String conversationId) {
        return api.async().conversations().get(conversationId).thenApply(ConversationView::name);
    }

    @Override
    public String send(String conversationId, String content, String key) {
        return api.conversations().send(conversationId, content, key).messageId();
    }

    @Override
    public int storeDigest() {
        return digest(api.store().list());
    }

    static int digest(StoreList store) {
        int sum = 0;
        for (StoreItem item : store.items()) {
            List<LocalizedText> prompts = requireNonNull(item.quickPrompts());
            sum += item.name().length()
                    + requireNonNull(prompts.get(prompts.size() - 1).zh()).length();
        }
        return sum;
    }

    @Override
    public Runnable follow(String conversationId, Consumer<String> deltas) {
        var subscription = api.conversations().follow(conversationId);
        subscription.onEvent(event -> {
            if (event instanceof ChatEvent.Delta delta) {
                deltas.accept(delta.text());
            }
        });
        return subscription::close;
    }
}
