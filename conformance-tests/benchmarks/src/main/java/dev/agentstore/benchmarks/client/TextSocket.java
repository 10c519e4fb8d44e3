package dev.agentstore.benchmarks.client;

import java.util.function.Consumer;

/** The WebSocket under a peer. Messages are handled on the thread that reads them, which is the quickest way. */
interface TextSocket {
    void open(String url, Consumer<String> messages);

    void send(String message);
}
