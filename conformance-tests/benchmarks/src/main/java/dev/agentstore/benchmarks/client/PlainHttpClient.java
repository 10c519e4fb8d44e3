package dev.agentstore.benchmarks.client;

import static dev.agentstore.benchmarks.client.PlainClient.MAPPER;

import dev.agentstore.benchmarks.client.PeerModel.Conversation;
import dev.agentstore.benchmarks.client.PeerModel.Handshake;
import dev.agentstore.benchmarks.client.PeerModel.Initialize;
import java.io.IOException;
import java.io.UncheckedIOException;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import tools.jackson.databind.JsonNode;

/** OkHttp and Databind over pooled connections, with one handshake or, as the vendor's guide has it, one per call. */
final class PlainHttpClient implements Client {
    private static final MediaType JSON = MediaType.get("application/json");
    private static final String CONNECTION_HEADER = "x-app-server-connection-id";

    private final OkHttpClient http = OkHttpClients.noDelay();
    private final String baseUrl;
    private final boolean handshakePerCall;
    private final String connectionId;

    PlainHttpClient(String baseUrl, boolean handshakePerCall) {
        this.baseUrl = baseUrl;
        this.handshakePerCall = handshakePerCall;
        connectionId = handshake();
    }

    @Override
    public String conversationName(String conversationId) {
        return get("/conversations/" + conversationId, Conversation.class).name();
    }

    <R> R get(String path, Class<R> type) {
        return execute(to(path).header(CONNECTION_HEADER, handshakePerCall ? handshake() : connectionId), type);
    }

    private String handshake() {
        RequestBody body = RequestBody.create(MAPPER.writeValueAsBytes(Initialize.REQUEST), JSON);
        String id = execute(to("/initialize").post(body), Handshake.class).connectionId();
        execute(to("/initialized").header(CONNECTION_HEADER, id).post(RequestBody.EMPTY), JsonNode.class);
        return id;
    }

    private Request.Builder to(String path) {
        return new Request.Builder().url(baseUrl + path);
    }

    private <R> R execute(Request.Builder request, Class<R> type) {
        try (Response response = http.newCall(request.build()).execute()) {
            if (!response.isSuccessful()) {
                throw new IllegalStateException(response.body().string());
            }
            return MAPPER.readValue(response.body().byteStream(), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
