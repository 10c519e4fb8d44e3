package dev.agentstore.testkit.fake.internal.connection;

import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import okhttp3.WebSocket;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One socket's subscriptions and the events that wait for it. Guarded by the {@link Timeline}'s lock. */
public final class Outbox {
    /** Past this many waiting events the socket has lagged, and the oldest are lost. */
    private static final int BACKLOG = 10_000;

    /** OkHttp closes a socket that has 16 MiB queued, so events wait here well before that. */
    public static final long QUEUED_BYTES = 1 << 20;

    private static final String GAP = "";

    /** A numbered event is a conversation's: it gets its sequence from the subscription, as it leaves. */
    private record Waiting(
            String method, ObjectNode params, @Nullable String numberedIn) {}

    private final WebSocket socket;
    private final Timeline timeline;
    private final Map<String, Long> conversations = new LinkedHashMap<>();
    private final Set<String> runs = new LinkedHashSet<>();
    private final Deque<Waiting> backlog = new ArrayDeque<>();
    private boolean held;
    private boolean overflowed;
    private boolean retrying;

    public Outbox(WebSocket socket, Timeline timeline) {
        this.socket = socket;
        this.timeline = timeline;
    }

    public void followConversation(String id, boolean follow) {
        if (follow) {
            conversations.putIfAbsent(id, 0L);
        } else {
            conversations.remove(id);
        }
    }

    public void followRun(String id, boolean follow) {
        if (follow) {
            runs.add(id);
        } else {
            runs.remove(id);
        }
    }

    boolean follows(String conversationOrRunId) {
        return conversations.containsKey(conversationOrRunId) || runs.contains(conversationOrRunId);
    }

    public int subscriptions() {
        return conversations.size() + runs.size();
    }

    /** Uses up a number in its turn, with no event. */
    void offerGap(String conversationId) {
        offer(GAP, Json.object(), conversationId);
    }

    /** The real server holds back a socket's events while it works on one of that socket's requests. */
    public void hold(boolean held) {
        this.held = held;
        flush();
    }

    void offer(String method, ObjectNode params, @Nullable String numberedIn) {
        if (backlog.size() >= BACKLOG) {
            backlog.removeFirst();
            overflowed = true;
        }
        backlog.addLast(new Waiting(method, params, numberedIn));
        flush();
    }

    /** Tells the client, after all that is already waiting, that events were lost. */
    void offerResync() {
        resyncNotices().forEach(notice -> offer(notice.method(), notice.params(), null));
    }

    void discard() {
        backlog.clear();
    }

    private List<Waiting> resyncNotices() {
        List<Waiting> notices = new ArrayList<>();
        if (!conversations.isEmpty()) {
            notices.add(resync("conversation/resync-required", "conversation_ids", conversations.keySet()));
        }
        if (!runs.isEmpty()) {
            notices.add(resync("run/resync-required", "run_ids", runs));
        }
        return notices;
    }

    private static Waiting resync(String method, String member, Set<String> ids) {
        return new Waiting(method, Json.object(member, ids, "reason", "event_stream_lagged"), null);
    }

    private void flush() {
        while (!held && !backlog.isEmpty()) {
            if (socket.queueSize() > QUEUED_BYTES) {
                retrySoon();
                return;
            }
            if (overflowed) {
                overflowed = false;
                resyncNotices().forEach(this::send);
            }
            send(backlog.removeFirst());
        }
    }

    private void retrySoon() {
        if (!retrying) {
            retrying = true;
            timeline.later(5, () -> {
                retrying = false;
                flush();
            });
        }
    }

    private void send(Waiting event) {
        if (event.numberedIn() != null) {
            Long sequence = conversations.computeIfPresent(event.numberedIn(), (id, last) -> last + 1);
            if (sequence == null || event.method().equals(GAP)) {
                return;
            }
            event.params().put("sequence", sequence);
        }
        socket.send(frame(event.method(), event.params()));
    }

    public static String frame(String method, JsonNode params) {
        return Json.write(Json.object("jsonrpc", "2.0", "method", method, "params", params));
    }
}
