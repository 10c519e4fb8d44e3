package dev.agentstore.runtime.internal.websocket;

import java.io.IOException;
import okhttp3.Interceptor;
import okhttp3.Response;
import okio.Sink;
import okio.Socket;
import okio.Source;

/**
 * Puts one WebSocket's {@link Inflow} and {@link Outflow} between OkHttp's framing and the socket. Compression is turned
 * off, or their byte counts would mean nothing.
 */
final class Tap implements Interceptor {
    private static final String EXTENSIONS = "Sec-WebSocket-Extensions";

    private final Inflow inflow;
    private final Outflow outflow;

    Tap(Inflow inflow, Outflow outflow) {
        this.inflow = inflow;
        this.outflow = outflow;
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        Response response = chain.proceed(
                chain.request().newBuilder().removeHeader(EXTENSIONS).build());
        Socket socket = response.socket();
        if (socket == null) {
            return response;
        }
        Source source = inflow.count(socket.getSource(), chain.call());
        Sink sink = outflow.gather(socket.getSink());
        return response.newBuilder()
                .removeHeader(EXTENSIONS)
                .socket(new Socket() {
                    @Override
                    public Source getSource() {
                        return source;
                    }

                    @Override
                    public Sink getSink() {
                        return sink;
                    }

                    @Override
                    public void cancel() {
                        socket.cancel();
                    }
                })
                .build();
    }
}
