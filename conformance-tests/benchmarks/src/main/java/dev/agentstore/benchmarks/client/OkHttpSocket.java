package dev.agentstore.benchmarks.client;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;

final class OkHttpSocket implements TextSocket {
    private final OkHttpClient http;
    private @Nullable WebSocket socket;

    OkHttpSocket(OkHttpClient http) {
        this.http = http;
    }

    @Override
    public void open(String url, Consumer<String> messages) {
        socket = http.newWebSocket(new Request.Builder().url(url).build(), new WebSocketListener() {
            @Override
            public void onMessage(WebSocket webSocket, String text) {
                messages.accept(text);
            }
        });
    }

    @Override
    public void send(String message) {
        if (!requireNonNull(socket).send(message)) {
            throw new IllegalStateException("The socket is closed");
        }
    }
}
