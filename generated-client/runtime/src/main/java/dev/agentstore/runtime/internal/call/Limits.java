package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import okio.Utf8;

/** The sizes past which a connection refuses rather than grows. */
public record Limits(int requestBytes, int replyBytes, int pendingCalls, int queuedEvents) {
    /** The most that the params of all unanswered calls may add up to. */
    public static final long PENDING_BYTES = 64L << 20;

    /** The most that the events waiting for one listener may add up to, in characters of JSON. */
    public static final long QUEUED_EVENT_CHARS = 32L << 20;

    /** OkHttp closes a WebSocket whose unsent messages add up to more than this. */
    public static final int SEND_QUEUE_BYTES = 16 << 20;

    public ProtocolException replyTooLarge() {
        return new ProtocolException(
                Kind.LIMIT_EXCEEDED, "the reply is larger than the limit of " + replyBytes + " bytes (maxReplyBytes)");
    }

    /** The size of a request's params, which must be within the limit. */
    public long measureRequest(String method, String json) {
        long size = Utf8.size(json);
        if (size > requestBytes) {
            throw new ProtocolException(
                    Kind.LIMIT_EXCEEDED,
                    method + " params are " + size + " bytes, over the limit of " + requestBytes
                            + " (maxRequestBytes); nothing was sent");
        }
        return size;
    }
}
