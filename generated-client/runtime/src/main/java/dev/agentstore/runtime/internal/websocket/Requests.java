package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import okhttp3.WebSocket;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * One WebSocket's requests: numbers them, sends them in that order, and finds the call that a reply belongs to. The
 * server answers in the same order, which places a reply that has no usable id.
 */
final class Requests implements FrameDecoder.Expected {
    /** How long a call may still get its own reply, after a stray message that may have been that reply. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final int ENVELOPE_BYTES = 1024;

    private record Suspicion(Call<?> call, ProtocolException fault, long deadline) {}

    private final WebSocket socket;
    private final Map<Long, Call<?>> pending = new LinkedHashMap<>();
    /** Calls that wait for room in OkHttp's send queue. */
    private final Queue<Call<?>> backlog = new ArrayDeque<>();

    private final Queue<Suspicion> suspicions = new ArrayDeque<>();
    private long lastSent;
    private long lastAnswered;
    private long lastSuspected;
    private long busySince;
    private long busyNanos;
    private boolean closed;

    Requests(WebSocket socket) {
        this.socket = socket;
    }

    /** Sends the call or queues it. False if the socket is closed. */
    synchronized boolean send(Call<?> call) {
        if (closed) {
            return false;
        }
        if (backlog.isEmpty() && hasRoomFor(call.params().size())) {
            write(call);
        } else {
            backlog.add(call);
        }
        return true;
    }

    /** Sends a message that gets no reply. False if there is no room for it now. */
    synchronized boolean sendNotification(String method, String params, long size) {
        return backlog.isEmpty() && hasRoomFor(size) && socket.send(envelope("", method, params));
    }

    /** Sends a request whose reply matters only as a sign of life. */
    synchronized void sendProbe(String method) {
        if (hasRoomFor(0)) {
            socket.send(envelope("\"id\":" + ++lastSent + ",", method, "{}"));
        }
    }

    @Override
    public synchronized @Nullable Codec<?> resultCodec(long id) {
        Call<?> call = pending.get(id == Frame.NO_ID ? lastAnswered + 1 : id);
        return call == null ? null : call.method().resultCodec();
    }

    /** Whether a reply with this id can be for a request on this socket. */
    synchronized boolean wasSent(long id) {
        return id == Frame.NULL_ID ? lastAnswered < lastSent : id > 0 && id <= lastSent;
    }

    /** Marks a request as answered, and returns its call unless that is over. */
    synchronized @Nullable Call<?> claim(long id) {
        long answered = id == Frame.NULL_ID ? lastAnswered + 1 : id;
        lastAnswered = Math.max(lastAnswered, answered);
        return pending.remove(answered);
    }

    /** Notes a message that names no call. If the next call in line then stays unanswered, this was its reply. */
    synchronized void suspect(ProtocolException fault) {
        long id = Math.max(lastSuspected, lastAnswered) + 1;
        if (id <= lastSent) {
            lastSuspected = id;
            Call<?> call = pending.get(id);
            if (call != null) {
                suspicions.add(new Suspicion(call, fault, System.nanoTime() + GRACE_NANOS));
            }
        }
    }

    /** Until when the server may stay silent because it is working on a request; in the past if it is not. */
    synchronized long excusedUntil(long lastHeard) {
        return lastAnswered == lastSent ? lastHeard : (busySince - lastHeard > 0 ? busySince : lastHeard) + busyNanos;
    }

    /** Sends what now has room, and fails calls whose grace has run out. */
    synchronized void check(long now) {
        backlog.removeIf(Call::isDone);
        while (!backlog.isEmpty() && hasRoomFor(backlog.element().params().size())) {
            write(backlog.remove());
        }
        while (!suspicions.isEmpty() && now - suspicions.element().deadline >= 0) {
            Suspicion suspicion = suspicions.remove();
            suspicion.call.failReply(suspicion.fault);
        }
    }

    /** Takes no more calls, and returns those that are left. */
    synchronized List<Call<?>> close() {
        closed = true;
        List<Call<?>> left = new ArrayList<>(pending.values());
        left.addAll(backlog);
        pending.clear();
        backlog.clear();
        // No other reply can come now, and the stray message says more than the loss would.
        suspicions.forEach(suspicion -> suspicion.call.failReply(suspicion.fault));
        suspicions.clear();
        return left;
    }

    private boolean hasRoomFor(long paramsBytes) {
        return socket.queueSize() + paramsBytes + ENVELOPE_BYTES <= Limits.SEND_QUEUE_BYTES;
    }

    private void write(Call<?> call) {
        if (!call.markSent()) {
            return;
        }
        if (lastAnswered == lastSent) {
            busySince = System.nanoTime();
            busyNanos = 0;
        }
        busyNanos = Math.max(busyNanos, call.allowedNanos());
        Long id = ++lastSent;
        pending.put(id, call);
        call.onFailure(() -> forget(id));
        if (!socket.send(envelope(
                "\"id\":" + id + ",", call.method().name(), call.params().json()))) {
            // OkHttp has failed the socket and is about to say so; the call ends then.
            call.markUnsent();
        }
    }

    private synchronized void forget(Long id) {
        pending.remove(id);
    }

    private static String envelope(String idMember, String method, String params) {
        StringBuilder text = new StringBuilder(params.length() + 96);
        text.append("{\"jsonrpc\":\"2.0\",").append(idMember).append("\"method\":\"");
        JsonStringEncoder.getInstance().quoteAsString(method, text);
        return text.append("\",\"params\":").append(params).append('}').toString();
    }
}
