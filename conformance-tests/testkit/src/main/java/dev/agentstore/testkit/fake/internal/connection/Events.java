package dev.agentstore.testkit.fake.internal.connection;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Hands events to the sockets that subscribed to them, or loses them on request. Guarded by the lock. */
public final class Events {
    /** How long a socket that lost events waits to hear of it when no event follows. */
    private static final long RESYNC_MILLIS = 200;

    private static final String CONVERSATION_EVENT = "conversation/event";
    private static final String LIST_CHANGED = "conversation/list-changed";
    private static final String RUN_EVENT = "event";

    private final Contract contract;
    private final Timeline timeline;
    private final Set<Connection> sockets = new LinkedHashSet<>();
    private final Set<Outbox> lagging = new LinkedHashSet<>();
    private int beforeLag;
    private int toLose;

    public Events(Contract contract, Timeline timeline) {
        this.contract = contract;
        this.timeline = timeline;
    }

    public void opened(Connection socket) {
        sockets.add(socket);
    }

    public void closed(Connection socket) {
        sockets.remove(socket);
        socket.outbox().discard();
    }

    public List<Outbox> outboxes() {
        return sockets.stream().map(Connection::outbox).toList();
    }

    public void lag(int afterEvents, int lostEvents) {
        // Or an unfinished loss would be followed by events that nothing sets apart from those before it.
        announceLoss();
        beforeLag = afterEvents;
        toLose = lostEvents;
    }

    public void conversation(String id, String type, JsonNode payload) {
        publish(id, CONVERSATION_EVENT, conversationEvent(id, type, payload), id);
    }

    public void run(String id, JsonNode event) {
        publish(id, RUN_EVENT, event, null);
    }

    public void skipSequence(String conversationId) {
        outboxes().stream()
                .filter(outbox -> outbox.follows(conversationId))
                .forEach(outbox -> outbox.offerGap(conversationId));
    }

    public void listChanged(String conversationId, String action) {
        if (contract.hasNotification(LIST_CHANGED)) {
            ObjectNode params = Json.object("conversation_id", conversationId, "action", action);
            sockets.stream()
                    .filter(socket -> socket.phase == Connection.Phase.READY)
                    .forEach(socket -> socket.outbox().offer(LIST_CHANGED, params, null));
        }
    }

    /** A test's own event. One that the revision does not allow is refused, whether or not anyone listens. */
    public void pushToConversation(String id, String type, JsonNode payload) {
        contract.scriptedNotification(CONVERSATION_EVENT, conversationEvent(id, type, payload));
        conversation(id, type, payload);
    }

    /** Refuses a test's own run event that the revision does not allow. */
    public void checkRunEvent(String runId, String type, JsonNode payload) {
        contract.scriptedNotification(
                RUN_EVENT, Json.object("run_id", runId, "sequence", 1, "event_type", type, "payload", payload));
    }

    /** Each socket replaces the sequence with its own. */
    private static JsonNode conversationEvent(String id, String type, JsonNode payload) {
        return Json.object("conversation_id", id, "sequence", 1, "event_type", type, "payload", payload);
    }

    private void publish(String subject, String method, JsonNode event, @Nullable String numberedIn) {
        List<Outbox> subscribers =
                outboxes().stream().filter(outbox -> outbox.follows(subject)).toList();
        if (subscribers.isEmpty()) {
            return;
        }
        if (toLose > 0 && beforeLag == 0) {
            lose(subscribers);
            return;
        }
        beforeLag = Math.max(0, beforeLag - 1);
        ObjectNode params = (ObjectNode) contract.builtInNotification(method, event);
        subscribers.forEach(outbox -> outbox.offer(method, params, numberedIn));
    }

    private void lose(List<Outbox> subscribers) {
        if (lagging.isEmpty()) {
            timeline.later(RESYNC_MILLIS, this::announceLoss);
        }
        lagging.addAll(subscribers);
        if (--toLose == 0) {
            announceLoss();
        }
    }

    private void announceLoss() {
        lagging.forEach(Outbox::offerResync);
        lagging.clear();
    }
}
