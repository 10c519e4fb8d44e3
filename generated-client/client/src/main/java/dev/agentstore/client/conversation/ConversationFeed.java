package dev.agentstore.client.conversation;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.internal.subscription.Callbacks;
import dev.agentstore.client.internal.subscription.EventWeight;
import dev.agentstore.client.internal.subscription.Feed;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.ConversationMessagesPage;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.protocol.Registration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Queues one follower's conversation events, marks each loss and backfills after it. */
final class ConversationFeed extends Feed<ChatEvent> implements ConversationSubscription {
    private static final long BACKFILL_SIZE = 50;

    private final Transcript transcript;
    private final boolean autoResync;
    private final Callbacks<ChatEvent.Backfill> backfillListeners = callbacks();
    private final Object lock = new Object();
    private ResyncCause lastCause = ResyncCause.GAP;

    /** Set by a loss or a backfill since the last turn began: the turn's events no longer add up to its text. */
    private boolean turnIsTorn;

    private boolean turnIsRunning;
    private long turnsEnded;

    /** The ids of the messages in the latest backfill, which can overtake their events. */
    private Set<String> backfilled = Set.of();

    ConversationFeed(ConversationHub hub, String id, FollowOptions options) {
        super(hub, id, options.pendingLimit);
        this.transcript = new Transcript(hub.session(), id);
        this.autoResync = options.autoResync;
    }

    @Override
    public Registration onBackfill(Consumer<? super ChatEvent.Backfill> listener) {
        return backfillListeners.add(listener);
    }

    @Override
    public void received(List<ChatEvent> events, int weight) {
        synchronized (lock) {
            makeRoom();
            publish(events, weight);
            if (autoResync) {
                events.forEach(this::watchTurn);
            }
        }
    }

    @Override
    public void missed(ResyncCause cause) {
        synchronized (lock) {
            makeRoom();
            markLoss(cause);
        }
    }

    @Override
    protected long sequenceOf(ChatEvent event) {
        return event.sequence();
    }

    @Override
    protected void fetch() {
        long endedBefore;
        synchronized (lock) {
            endedBefore = turnsEnded;
        }
        ConversationMessagesPage page = transcript.newest(BACKFILL_SIZE);
        int weight = 1
                + page.items().stream()
                        .mapToInt(message -> EventWeight.of(message.content()))
                        .sum();
        synchronized (lock) {
            ChatEvent.Backfill backfill = new ChatEvent.Backfill(lastCause, page.items(), page.hasMore());
            publish(List.of(backfill), weight);
            post(backfillListeners, backfill);
            turnIsTorn = true;
            backfilled =
                    page.items().stream().map(ConversationMessage::messageId).collect(Collectors.toSet());
            if (turnsEnded != endedBefore) {
                // A turn overtook the reply, and the page may lack it.
                catchUp().request();
            }
        }
    }

    @Override
    protected void fetchFailed(AgentStoreException error) {
        report(error);
    }

    private void watchTurn(ChatEvent event) {
        if (event instanceof ChatEvent.Created created && !turnIsRunning) {
            turnIsTorn = created.messageId() != null && backfilled.contains(created.messageId());
        } else if (event instanceof ChatEvent.TurnStatus status) {
            turnIsRunning = status.running();
            if (!turnIsRunning) {
                turnsEnded++;
                if (turnIsTorn) {
                    turnIsTorn = false;
                    catchUp().request();
                }
            }
        }
    }

    /** The newest events matter most, and a backfill will stand for the ones that wait. */
    private void makeRoom() {
        if (dropIfFull()) {
            markLoss(ResyncCause.OVERFLOW);
        }
    }

    private void markLoss(ResyncCause cause) {
        publish(List.of(new ChatEvent.Resync(cause)), 1);
        announce(cause);
        if (autoResync) {
            lastCause = cause;
            turnIsTorn = true;
            catchUp().request();
        }
    }
}
