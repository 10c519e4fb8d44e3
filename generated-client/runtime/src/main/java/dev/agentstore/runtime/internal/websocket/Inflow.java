package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.internal.call.Limits;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import okhttp3.Interceptor;
import okhttp3.Response;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Sink;
import okio.Source;
import org.jspecify.annotations.Nullable;

/**
 * Counts one WebSocket's incoming bytes below OkHttp's framing. OkHttp buffers a message of any size before it shows
 * it, so only here can an endless one be stopped. Compression is turned off, or the count would mean nothing.
 */
final class Inflow {
    private static final String EXTENSIONS = "Sec-WebSocket-Extensions";
    /** Room for frame headers and for what is read ahead of the message. */
    private static final long SLACK_BYTES = 64 * 1024;

    /** Attaches the {@code Inflow} that an upgrade request is tagged with. */
    static final class Attacher implements Interceptor {
        @Override
        public Response intercept(Chain chain) throws IOException {
            Response response = chain.proceed(
                    chain.request().newBuilder().removeHeader(EXTENSIONS).build());
            okio.Socket socket = response.socket();
            if (socket == null) {
                return response;
            }
            Inflow inflow = Objects.requireNonNull(chain.call().request().tag(Inflow.class));
            inflow.upgrade = chain.call();
            return response.newBuilder()
                    .removeHeader(EXTENSIONS)
                    .socket(inflow.new Counted(socket))
                    .build();
        }
    }

    private final long cap;
    private final AtomicLong total = new AtomicLong();
    private long totalAtLastMessage;
    private volatile boolean overrun;
    private volatile okhttp3.@Nullable Call upgrade;

    /** A message of up to one and a half times the limit is still taken in, so that it fails its own call and no other.
     * More would not be safe in a small heap: making a string of it briefly takes six times its size. */
    Inflow(Limits limits) {
        this.cap = limits.replyBytes() * 3L / 2 + SLACK_BYTES;
    }

    long total() {
        return total.get();
    }

    boolean isOverrun() {
        return overrun;
    }

    /** Whether an {@link Error} has ended the reader. OkHttp tells no listener of that; it only cancels the upgrade's call. */
    boolean hasReaderDied() {
        okhttp3.Call call = upgrade;
        return call != null && call.isCanceled() && !overrun;
    }

    void endMessage() {
        totalAtLastMessage = total.get();
    }

    private final class Counted extends ForwardingSource implements okio.Socket {
        private final okio.Socket socket;

        Counted(okio.Socket socket) {
            super(socket.getSource());
            this.socket = socket;
        }

        @Override
        public long read(Buffer sink, long byteCount) throws IOException {
            long read = super.read(sink, byteCount);
            if (read > 0 && total.addAndGet(read) - totalAtLastMessage > cap) {
                overrun = true;
                throw new IOException("a message is far larger than maxReplyBytes allows");
            }
            return read;
        }

        @Override
        public Source getSource() {
            return this;
        }

        @Override
        public Sink getSink() {
            return socket.getSink();
        }

        @Override
        public void cancel() {
            socket.cancel();
        }
    }
}
