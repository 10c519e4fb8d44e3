package dev.agentstore.benchmarks.client;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class JdkSocket implements TextSocket {
    private @Nullable WebSocket socket;

    @Override
    public void open(String url, Consumer<String> messages) {
        WebSocket.Listener listener = new WebSocket.Listener() {
            private final StringBuilder parts = new StringBuilder();

            @Override
            public void onOpen(WebSocket webSocket) {
                webSocket.request(Long.MAX_VALUE);
            }

            @Override
            public @Nullable CompletionStage<?> onText(WebSocket webSocket, CharSequence part, boolean last) {
                String text = part.toString();
                if (last && parts.isEmpty()) {
                    messages.accept(text);
                } else if (last) {
                    messages.accept(parts.append(text).toString());
                    parts.setLength(0);
                } else {
                    parts.append(text);
                }
                return null;
            }
        };
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(url), listener)
                .join();
    }

    @Override
    public synchronized void send(String message) {
        requireNonNull(socket).sendText(message, true).join();
    }
}
