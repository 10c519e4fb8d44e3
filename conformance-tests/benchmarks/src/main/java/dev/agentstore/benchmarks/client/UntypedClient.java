package dev.agentstore.benchmarks.client;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The plain client for any method. It builds a tree and no typed objects, which makes it a yardstick and not a peer. */
public final class UntypedClient {
    private final PlainClient webSocket;
    private final PlainHttpClient http;

    public UntypedClient(String webSocketUrl, String httpUrl) {
        webSocket = new PlainClient(new OkHttpSocket(OkHttpClients.noDelay()), webSocketUrl);
        http = new PlainHttpClient(httpUrl, false);
    }

    public JsonNode call(String method) {
        return webSocket.request(method, Map.of()).join();
    }

    public JsonNode get(String path) {
        return http.get(path, JsonNode.class);
    }
}
