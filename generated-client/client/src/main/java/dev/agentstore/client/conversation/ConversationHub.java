package dev.agentstore.client.conversation;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.internal.subscription.Hub;
import dev.agentstore.client.internal.subscription.Topic;
import dev.agentstore.protocol.method.Notifications;
import dev.agentstore.protocol.model.ConversationEvent;
import dev.agentstore.protocol.model.ConversationListAction;
import dev.agentstore.protocol.model.ConversationListChanged;
import dev.agentstore.protocol.stub.ConversationsAsyncStub;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.session.Session;
import java.util.concurrent.CompletableFuture;

/** Routes conversation notifications, decoding each event and checking its number once for all who follow it. */
final class ConversationHub extends Hub<ChatEvent, ConversationHub.Numbering> {

    /** The server numbers events for each socket and conversation, so all followers share the count. */
    static final class Numbering extends Topic<ChatEvent> {
        private long last;
        private boolean hasRestarted;
        private volatile boolean mayRestart;

        Numbering(String id) {
            super(id);
        }

        @Override
        protected void onDisconnected() {
            last = 0;
            hasRestarted = false;
            mayRestart = false;
        }

        @Override
        protected void onRearming() {
            mayRestart = true;
        }

        /** Returns false for a duplicate or a straggler. */
        boolean admit(long sequence) {
            if (sequence <= last) {
                // Several subscriptions may have come and gone while their events waited. Each counts from 1.
                if (!mayRestart && !(hasRestarted && sequence == 1)) {
                    return false;
                }
                hasRestarted = true;
                mayRestart = false;
                last = 0;
            }
            if (sequence > last + 1) {
                missed(ResyncCause.GAP);
            }
            last = sequence;
            return true;
        }
    }

    ConversationHub(Session session) {
        super(session, "conversation_id");
    }

    @Override
    protected Numbering newTopic(String id) {
        return new Numbering(id);
    }

    @Override
    protected void subscribe(Caller caller, String id) {
        new ConversationsStub(caller).subscribe(id);
    }

    @Override
    protected CompletableFuture<?> unsubscribe(Caller caller, String id) {
        return new ConversationsAsyncStub(caller).unsubscribe(id);
    }

    @Override
    protected void route(Notification notification) {
        if (notification.is(Notifications.CONVERSATION_EVENT)) {
            route(EventDecoder.read(notification));
        } else if (notification.is(Notifications.CONVERSATION_RESYNC_REQUIRED)) {
            lagged(notification.as(Notifications.CONVERSATION_RESYNC_REQUIRED).conversationIds());
        } else if (notification.is(Notifications.CONVERSATION_LIST_CHANGED)) {
            ConversationListChanged change = notification.as(Notifications.CONVERSATION_LIST_CHANGED);
            if (change.action().equals(ConversationListAction.DELETED)) {
                flush();
                end(change.conversationId());
            }
        }
    }

    private void route(ConversationEvent event) {
        Numbering topic = topic(event.conversationId());
        if (topic != null && topic.admit(event.sequence())) {
            ChatEvent decoded = EventDecoder.decode(event);
            stage(topic, decoded, EventDecoder.weight(decoded));
        }
    }
}
