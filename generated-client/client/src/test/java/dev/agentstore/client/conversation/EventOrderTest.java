package dev.agentstore.client.conversation;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.event.MemoryTransport;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.runtime.error.AppServerException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a subscription makes of exact sequences of notifications. */
@Timeout(90)
class EventOrderTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private final MemoryTransport wire = new MemoryTransport();
    private final FollowOptions manual = FollowOptions.defaults().autoResync(false);
    private Conversations conversations;

    @BeforeEach
    void connect() {
        conversations = new Conversations(rig.over(wire));
    }

    @Test
    void duplicatesAndStragglersAreDroppedAndAGapFailsNothing() {
        ConversationSubscription events = conversations.follow("c", manual);
        LongStream.of(1, 1, 3, 2, 4).forEach(sequence -> wire.pushDelta(sequence, "x"));

        assertThat(take(events, 4)).containsExactly(1L, ResyncCause.GAP, 3L, 4L);
        assertThat(wire.count("conversation/messages")).isZero();
    }

    @Test
    void defect02_aResyncDuringABackfillGetsOneMore() {
        CompletableFuture<Void> release = holdBackfills();
        ConversationSubscription events = conversations.follow("c");
        wire.pushLag();
        eventually(() -> assertThat(wire.count("conversation/messages")).isOne());
        wire.pushLag();
        wire.pushLag();
        wire.pushDelta(1, "x");
        assertThat(take(events, 4)).containsExactly(ResyncCause.LAGGED, ResyncCause.LAGGED, ResyncCause.LAGGED, 1L);

        release.complete(null);
        assertThat(take(events, 2)).containsExactly("backfill", "backfill");
        assertThat(wire.count("conversation/messages")).isEqualTo(2);
    }

    @Test
    void defect07_anEventThatComesWithTheSubscribeReplyIsKept() {
        wire.on("conversation/subscribe", params -> {
            wire.pushDelta(1, "early");
            return "{'conversation_id':'c','subscribed':true}";
        });
        assertThat(take(conversations.follow("c"), 1)).containsExactly(1L);
    }

    @Test
    void defect08_aGapBeforeTheFirstEventIsNoticed() {
        ConversationSubscription events = conversations.follow("c", manual);
        wire.pushDelta(3, "x");
        assertThat(take(events, 2)).containsExactly(ResyncCause.GAP, 3L);
    }

    @Test
    void defect08_overflowIsMarkedAndTheNewestEventsStay() {
        ConversationSubscription slow = conversations.follow("c", manual.pendingLimit(10));
        List<ResyncCause> causes = new CopyOnWriteArrayList<>();
        slow.onResync(causes::add);
        ConversationSubscription quick = conversations.follow("c");
        for (int sequence = 1; sequence <= 100; sequence++) {
            wire.pushDelta(sequence, "x");
            assertThat(Rig.next(quick).sequence()).isEqualTo(sequence);
        }

        eventually(() -> assertThat(causes).isNotEmpty().containsOnly(ResyncCause.OVERFLOW));
        assertThat(take(slow, 10)).startsWith(ResyncCause.OVERFLOW, 92L).endsWith(100L);
    }

    @Test
    void largeEventsFillTheQueueSooner() {
        ConversationSubscription slow = conversations.follow("c", manual.pendingLimit(10));
        ConversationSubscription quick = conversations.follow("c");
        for (int sequence = 1; sequence <= 2; sequence++) {
            wire.pushDelta(sequence, "x".repeat(5_000));
            Rig.next(quick);
        }
        assertThat(take(slow, 2)).containsExactly(ResyncCause.OVERFLOW, 2L);
    }

    @Test
    void defect08_rearmBackfillsAndAcceptsANewCount() {
        ConversationSubscription events = conversations.follow("c");
        wire.pushDelta(1, "x");
        wire.pushDelta(2, "x");
        assertThat(take(events, 2)).containsExactly(1L, 2L);

        events.rearm();
        assertThat(take(events, 2)).containsExactly(ResyncCause.REARMED, "backfill");
        wire.pushDelta(1, "x");
        assertThat(take(events, 1)).containsExactly(1L);
    }

    @Test
    void lateEventsOfAClosedSubscriptionDoNotHideThoseOfTheNext() {
        conversations.follow("c").close();
        ConversationSubscription events = conversations.follow("c", manual);
        LongStream.of(1, 2, 1, 2, 3).forEach(sequence -> wire.pushDelta(sequence, "x"));
        assertThat(take(events, 5)).containsExactly(1L, 2L, 1L, 2L, 3L);
    }

    @Test
    void lateEventsOfTwoClosedSubscriptionsDoNotHideThoseOfTheThird() {
        conversations.follow("c").close();
        conversations.follow("c").close();
        ConversationSubscription events = conversations.follow("c", manual);

        LongStream.of(1, 2, 1, 2, 1, 2, 3, 4, 5).forEach(sequence -> wire.pushDelta(sequence, "x"));

        assertThat(take(events, 7)).containsExactly(1L, 2L, 1L, 2L, 1L, 2L, 3L);
    }

    /** Its deltas would be added to the text that the backfill already has. */
    @Test
    void aTurnThatABackfillOvertookIsBackfilledAgainAtItsEnd() {
        wire.on(
                "conversation/messages",
                params -> "{'items':[{'message_id':'u','conversation_id':'c','role':'user','content':'hi',"
                        + "'message_type':'text','status':null,'created_at':1}],'has_more':false}");
        ConversationSubscription events = conversations.follow("c");
        wire.pushLag();
        assertThat(take(events, 2)).containsExactly(ResyncCause.LAGGED, "backfill");

        pushWholeTurn();

        assertThat(take(events, 5)).containsExactly(1L, 2L, 3L, 4L, "backfill");
    }

    /** The backfill would take the turn's place without having its messages. */
    @Test
    void aTurnThatOvertookABackfillIsBackfilledAfterIt() {
        CompletableFuture<Void> release = holdBackfills();
        ConversationSubscription events = conversations.follow("c");
        wire.pushLag();
        eventually(() -> assertThat(wire.count("conversation/messages")).isOne());

        pushWholeTurn();
        assertThat(take(events, 5)).containsExactly(ResyncCause.LAGGED, 1L, 2L, 3L, 4L);
        release.complete(null);

        assertThat(take(events, 2)).containsExactly("backfill", "backfill");
    }

    @Test
    void aBackfillBetweenAMessageAndItsTurnIsRepeatedAtTheEnd() {
        ConversationSubscription events = conversations.follow("c");
        wire.pushMessage(1, "u");
        wire.pushLag();
        assertThat(take(events, 3)).containsExactly(1L, ResyncCause.LAGGED, "backfill");

        wire.pushTurn(2, "t", "running");
        wire.pushTurn(3, "t", "completed");

        assertThat(take(events, 3)).containsExactly(2L, 3L, "backfill");
    }

    @Test
    void aLossDuringATurnIsBackfilledAgainAtItsEnd() {
        ConversationSubscription events = conversations.follow("c");
        wire.pushTurn(1, "t", "running");
        wire.pushLag();
        assertThat(take(events, 3)).containsExactly(1L, ResyncCause.LAGGED, "backfill");

        wire.pushTurn(2, "t", "completed");
        assertThat(take(events, 2)).containsExactly(2L, "backfill");
    }

    @Test
    void aBackfillThatKeepsFailingIsReportedAndEventsGoOn() {
        wire.on("conversation/messages", params -> {
            throw new AppServerException("internal_error", "no database", true);
        });
        ConversationSubscription events = conversations.follow("c");
        CompletableFuture<Throwable> error = new CompletableFuture<>();
        events.onError(error::complete);
        wire.pushLag();

        assertThat(error.join()).hasMessageContaining("no database");
        wire.pushDelta(1, "x");
        assertThat(take(events, 2)).containsExactly(ResyncCause.LAGGED, 1L);
    }

    @Test
    void historyIsLazyAndReadsPastAnEmptyPage() {
        wire.on("conversation/messages", params -> {
            int page = params.get("page").asInt();
            String item = "{'message_id':'" + page + "','conversation_id':'c','role':'user','content':'x',"
                    + "'message_type':'text','status':null,'created_at':1}";
            return "{'items':[" + (page == 2 ? "" : item) + "],'has_more':" + (page < 3) + "}";
        });
        assertThat(conversations.history("c").findFirst()).isPresent();
        assertThat(wire.count("conversation/messages")).isOne();
        assertThat(conversations.history("c").map(ConversationMessage::messageId))
                .containsExactly("1", "3");
    }

    private CompletableFuture<Void> holdBackfills() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        wire.on("conversation/messages", params -> {
            release.join();
            return "{'items':[],'has_more':false}";
        });
        return release;
    }

    private void pushWholeTurn() {
        wire.pushMessage(1, "u");
        wire.pushTurn(2, "t", "running");
        wire.pushDelta(3, "x");
        wire.pushTurn(4, "t", "completed");
    }

    private static List<Object> take(ConversationSubscription events, int count) {
        return Stream.generate(() -> Rig.next(events))
                .limit(count)
                .map(EventOrderTest::label)
                .toList();
    }

    private static Object label(ChatEvent event) {
        if (event instanceof ChatEvent.Resync resync) {
            return resync.cause();
        }
        return event instanceof ChatEvent.Backfill ? "backfill" : (Object) event.sequence();
    }
}
