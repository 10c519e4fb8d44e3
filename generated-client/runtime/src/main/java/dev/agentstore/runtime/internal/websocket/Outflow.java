package dev.agentstore.runtime.internal.websocket;

import java.io.IOException;
import okhttp3.WebSocket;
import okio.Buffer;
import okio.ForwardingSink;
import okio.Sink;
import org.jspecify.annotations.Nullable;

/**
 * Lets messages that are queued together share a system call. OkHttp flushes after each one; a flush is left out only
 * when another message is waiting, whose own flush then covers both. Nothing is ever held back in the hope of more.
 */
final class Outflow {
    private volatile @Nullable WebSocket socket;

    /** Names the socket whose queue to look at. Until then, every flush goes through. */
    void serve(WebSocket webSocket) {
        socket = webSocket;
    }

    Sink gather(Sink wire) {
        return new ForwardingSink(wire) {
            private long frameBytes;

            @Override
            public void write(Buffer source, long byteCount) throws IOException {
                super.write(source, byteCount);
                frameBytes += byteCount;
            }

            @Override
            public void flush() throws IOException {
                // The queue's size still includes the message in this frame, which is smaller than the frame.
                WebSocket webSocket = socket;
                boolean anotherIsWaiting = webSocket != null && frameBytes > 0 && webSocket.queueSize() > frameBytes;
                frameBytes = 0;
                if (!anotherIsWaiting) {
                    super.flush();
                }
            }
        };
    }
}
