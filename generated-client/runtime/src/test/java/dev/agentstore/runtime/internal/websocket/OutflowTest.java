package dev.agentstore.runtime.internal.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import okhttp3.WebSocket;
import okio.Buffer;
import okio.ForwardingSink;
import okio.Sink;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutflowTest {
    private static final int HEADER = 6;

    private final Outflow outflow = new Outflow();
    private final Sink sink = outflow.gather(new ForwardingSink(new Buffer()) {
        @Override
        public void flush() {
            flushes++;
        }
    });
    private int flushes;
    private long queued;

    @BeforeEach
    void serveASocketThatOnlyKnowsItsQueueSize() {
        outflow.serve((WebSocket) Proxy.newProxyInstance(
                WebSocket.class.getClassLoader(), new Class<?>[] {WebSocket.class}, (proxy, method, args) -> queued));
    }

    @Test
    void messagesQueuedTogetherShareTheLastFlush() throws IOException {
        queued = 300;
        writeMessage(100);
        writeMessage(100);
        assertThat(flushes).isZero();
        writeMessage(100);
        assertThat(flushes).isOne();
    }

    @Test
    void aLoneMessageIsFlushedThoughItComesInPieces() throws IOException {
        queued = 20_000;
        write(16_384);
        write(20_000 - 16_384 + HEADER);
        sink.flush();
        assertThat(flushes).isOne();
    }

    @Test
    void aControlFrameIsFlushedWhenNothingIsQueued() throws IOException {
        write(HEADER);
        sink.flush();
        assertThat(flushes).isOne();
    }

    /** As OkHttp does it: the message leaves the queue's size after its flush. */
    private void writeMessage(int size) throws IOException {
        write(size + HEADER);
        sink.flush();
        queued -= size;
    }

    private void write(int size) throws IOException {
        sink.write(new Buffer().write(new byte[size]), size);
    }
}
