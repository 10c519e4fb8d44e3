package dev.agentstore.benchmarks.client;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What the workloads ask of a client that has a WebSocket. */
interface SocketClient extends Client {
    CompletableFuture<String> conversationNameAsync(String conversationId);

    /** Returns the receipt's message id. */
    String send(String conversationId, String content, String key);

    /** Lists the store and adds up the lengths of each item's name and last Chinese prompt. */
    int storeDigest();

    /** Hands the text of each delta to the listener. Returns what ends the subscription. */
    Runnable follow(String conversationId, Consumer<String> deltas);
}
