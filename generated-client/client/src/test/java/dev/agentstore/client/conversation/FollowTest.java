package dev.agentstore.client.conversation;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.event.Rig;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class FollowTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void defect01_aBackfillHasTheNewestMessages() {
        Conversation chat = new Conversations(rig.socket()).open();
        IntStream.rangeClosed(1, 26).forEach(n -> chat.send("[slow:0] [say:" + n + "]"));
        ConversationSubscription events = chat.follow();
        CompletableFuture<ChatEvent.Backfill> backfill = new CompletableFuture<>();
        events.onBackfill(backfill::complete);

        events.rearm();

        assertThat(backfill.join().hasMore()).isTrue();
        assertThat(backfill.join().messages()).hasSize(50).map(Messages::text).endsWith("26");
    }

    @Test
    void defect09_closingOneSubscriptionDoesNotSilenceAnother() {
        Conversations conversations = new Conversations(rig.socket());
        String id = conversations.create().conversationId();
        ConversationSubscription first = conversations.follow(id);
        ConversationSubscription second = conversations.follow(id);

        first.close();
        first.close();
        conversations.send(id, "hello", "key");
        assertThat(second.stream().anyMatch(ChatEvent.Delta.class::isInstance)).isTrue();

        second.close();
        eventually(() -> assertThat(rig.server().subscriptions()).isZero());
    }

    @Test
    void defect10_everyKindOfConsumerHearsOfALostConnection() {
        Conversation chat = new Conversations(rig.socket()).open();
        ConversationSubscription listened = chat.follow();
        ConversationSubscription iterated = chat.follow();
        CompletableFuture<Throwable> told = new CompletableFuture<>();
        listened.onError(told::complete);
        listened.onEvent(event -> {});
        ConversationSubscription unwatched = chat.follow();

        rig.server().faults().dropConnections();

        assertThat(told.join()).isInstanceOf(TransportException.class);
        assertThatThrownBy(iterated.iterator()::hasNext).isInstanceOf(TransportException.class);
        CompletableFuture<Throwable> toldLate = new CompletableFuture<>();
        unwatched.onError(toldLate::complete);
        assertThat(toldLate.join()).isInstanceOf(TransportException.class);
    }

    @Test
    void aLossBeforeTheFirstListenerIsLogged() {
        Conversation chat = new Conversations(rig.socket()).open();
        ConversationSubscription events = chat.follow();
        ConversationSubscription witness = chat.follow();
        Iterator<ChatEvent> witnessed = witness.iterator();
        List<Throwable> logged = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger(EventSubscription.class.getName());
        logger.setFilter(entry -> !(entry.getMessage().contains(chat.id()) && logged.add(entry.getThrown())));
        try {
            rig.server().faults().dropConnections();
            assertThatThrownBy(witnessed::hasNext).isInstanceOf(TransportException.class);
            events.onEvent(event -> {});

            assertThat(logged).singleElement().isInstanceOf(TransportException.class);
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void defect10_aReconnectRearmsAndBackfillsWhatWasMissed() {
        Conversation chat = new Conversations(rig.reconnecting()).open();
        chat.send("[say:before]");
        ConversationSubscription events = chat.follow();
        Conversation elsewhere = new Conversations(rig.http()).attach(chat.id());
        Gate subscribing = rig.server().on("conversation/subscribe").once().hold();
        rig.server().faults().dropConnections();
        eventually(() ->
                assertThat(rig.server().calls().count("conversation/subscribe")).isEqualTo(2));
        elsewhere.send("[say:missed]");
        subscribing.release();

        assertThat(Rig.next(events)).isEqualTo(new ChatEvent.Resync(ResyncCause.REARMED));
        assertThat(((ChatEvent.Backfill) Rig.next(events)).messages())
                .map(Messages::text)
                .endsWith("missed");
        chat.send("after");
        assertThat(Rig.next(events)).isInstanceOf(ChatEvent.Created.class);
    }

    @Test
    void defect11_listenersWorkAgainAfterAManualReconnect() {
        Session session = rig.socket();
        Conversation chat = new Conversations(session).open();
        ConversationSubscription events = chat.follow();
        List<ChatEvent> seen = new CopyOnWriteArrayList<>();
        CompletableFuture<Throwable> lost = new CompletableFuture<>();
        events.onError(lost::complete);
        events.onEvent(seen::add);
        rig.server().faults().dropConnections();
        lost.join();

        session.connect();
        eventually(() -> assertThat(seen).hasAtLeastOneElementOfType(ChatEvent.Backfill.class));
        chat.send("hello");
        eventually(() -> assertThat(seen).hasAtLeastOneElementOfType(ChatEvent.Delta.class));
    }

    @Test
    void aConversationThatIsGoneAfterARestartFailsItsSubscription() {
        ConversationSubscription events =
                new Conversations(rig.reconnecting()).open().follow();
        rig.server().faults().restartEmpty();
        assertThatThrownBy(events.iterator()::hasNext)
                .isInstanceOfSatisfying(
                        AppServerException.class, e -> assertThat(e.code()).isEqualTo("not_found"));
    }

    @Test
    void deletingEndsTheSubscriptions() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        Conversations conversations = new Conversations(rig.socket());
        String id = conversations.create().conversationId();
        ConversationSubscription events = conversations.follow(id);
        conversations.delete(id);
        assertThat(events.iterator().hasNext()).isFalse();
    }

    @Test
    void aDeletionByAnotherClientEndsThemWhereTheServerTells() {
        Conversation chat = new Conversations(rig.socket()).open();
        ConversationSubscription events = chat.follow();
        new Conversations(rig.http()).attach(chat.id()).delete();
        assertThat(events.iterator().hasNext()).isFalse();
    }

    @Test
    void closingTheHandleLeavesTheConversationAndNoSubscription() {
        Conversations conversations = new Conversations(rig.socket());
        Conversation chat = conversations.open();
        ConversationSubscription events = chat.follow();
        chat.send("hello");
        chat.close();

        assertThat(events.isEnded()).isTrue();
        assertThat(conversations.list()).hasSize(1);
        assertThat(rig.server().subscriptions()).isZero();
        assertThatThrownBy(() -> chat.send("again")).isInstanceOf(IllegalStateException.class);
    }
}
