package dev.agentstore.client.conversation;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.event.Rig;
import dev.agentstore.client.internal.subscription.Follower;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.Gate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a subscription makes of losses and reconnects that overtake each other, or a reply. */
@Timeout(90)
class LossOrderTest {
    private static final ChatEvent REARMED = new ChatEvent.Resync(ResyncCause.REARMED);

    @RegisterExtension
    final Rig rig = new Rig();

    private final Semaphore losses = new Semaphore(0);

    @Test
    void aSocketLostJustAsItSubscribedIsNotTakenForSubscribed() {
        Conversations conversations = new Conversations(rig.socket());
        String id = conversations.create().conversationId();
        conversations.open().follow().onError(error -> losses.release());
        rig.afterNextCall(this::loseTheSocket);
        conversations.follow(id);

        assertThatThrownBy(() -> conversations.follow(id)).isInstanceOf(TransportException.class);
    }

    @Test
    void aLossThatOvertakesTheReplyToARearmIsStillThrown() {
        ConversationSubscription events = followWithWitness(rig.socket());
        rig.afterNextCall(this::loseTheSocket);

        events.rearm();

        assertThatThrownBy(() -> events.poll(Duration.ZERO)).isInstanceOf(TransportException.class);
    }

    @Test
    void aLossThatOvertakesTheRenewalAfterAReconnectIsStillThrown() {
        Session session = rig.socket();
        ConversationSubscription events = followWithWitness(session);
        loseTheSocket();
        CompletableFuture<Thread> renewer = new CompletableFuture<>();
        rig.afterNextCall(() -> {
            loseTheSocket();
            renewer.complete(Thread.currentThread());
        });

        session.connect();
        eventually(() -> assertThat(renewer.join().isAlive()).isFalse());

        assertThatThrownBy(() -> events.poll(Duration.ZERO)).isInstanceOf(TransportException.class);
    }

    @Test
    void aReconnectThatOvertakesTheRefusalToSubscribeServesTheNewFollower() {
        Session session = rig.reconnecting();
        Conversations conversations = new Conversations(session);
        String id = conversations.create().conversationId();
        ConversationSubscription witness = conversations.open().follow();
        Gate handshake = rig.server().on("initialize").hold();
        rig.server().faults().dropConnections();
        eventually(() -> assertThat(session.isReconnecting()).isTrue());
        rig.afterNextCall(() -> {
            handshake.release();
            Rig.next(witness);
        });

        assertThat(Rig.next(conversations.follow(id))).isEqualTo(REARMED);
    }

    @Test
    void lateNewsOfALossDoesNotFailASubscriptionMadeAfterReconnecting() {
        Session session = rig.socket();
        String id = new Conversations(session).create().conversationId();
        ConversationHub hub = new ConversationHub(session);
        Obstacle obstacle = new Obstacle();
        hub.join(id, obstacle, session);
        rig.server().pushConversationEvent(id, "turn.status", "{\"turn_id\":\"t\",\"status\":\"running\"}");
        obstacle.reached.join();
        rig.server().faults().dropConnections();
        eventually(() -> assertThat(session.isReady()).isFalse());
        session.connect();
        ConversationFeed events = new ConversationFeed(hub, id, FollowOptions.defaults());
        events.open(session);

        Gate renewal = rig.server().on("conversation/subscribe").hold();
        rig.server().calls().clear();
        obstacle.removed.complete(null);
        rig.server().calls().await("conversation/subscribe", 1);

        assertThat(events.poll(Duration.ZERO)).isEmpty();
        renewal.release();
        assertThat(Rig.next(events)).isEqualTo(REARMED);
    }

    /** The witness follows second, so it hears of each loss after the subscription that is returned. */
    private ConversationSubscription followWithWitness(Session session) {
        Conversation chat = new Conversations(session).open();
        ConversationSubscription events = chat.follow();
        assertThat(events.poll(Duration.ZERO)).isEmpty();
        chat.follow().onError(error -> losses.release());
        return events;
    }

    private void loseTheSocket() {
        rig.server().faults().dropConnections();
        eventually(() -> assertThat(losses.tryAcquire()).isTrue());
    }

    /** Holds the hub up at its first event, as a backlog would. */
    private static final class Obstacle implements Follower<ChatEvent> {
        final CompletableFuture<Void> reached = new CompletableFuture<>();
        final CompletableFuture<Void> removed = new CompletableFuture<>();

        @Override
        public void received(List<ChatEvent> events, int weight) {
            reached.complete(null);
            removed.join();
        }
    }
}
