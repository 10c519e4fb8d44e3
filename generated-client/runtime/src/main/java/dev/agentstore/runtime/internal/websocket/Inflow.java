package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.internal.call.Limits;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Source;
import org.jspecify.annotations.Nullable;

/**
 * Counts one WebSocket's incoming bytes below OkHttp's framing. OkHttp buffers a message of any size before it shows
 * it, so only here can an endless one be stopped.
 */
final class Inflow {
    /** Room for frame headers and for what is read ahead of the message. */
    private static final long SLACK_BYTES = 64 * 1024;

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

    Source count(Source wire, okhttp3.Call upgradeCall) {
        upgrade = upgradeCall;
        return new ForwardingSource(wire) {
            @Override
            public long read(Buffer sink, long byteCount) throws IOException {
                long read = super.read(sink, byteCount);
                if (read > 0 && total.addAndGet(read) - totalAtLastMessage > cap) {
                    overrun = true;
                    throw new IOException("a message is far larger than maxReplyBytes allows");
                }
                return read;
            }
        };
    }
}
