package dev.agentstore.client.event;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.conversation.Conversations;
import dev.agentstore.runtime.session.Session;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Flow;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class EventSubscriptionTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private final MemoryTransport wire = new MemoryTransport();
    private Session session;
    private Conversations conversations;
    private ConversationSubscription events;

    @BeforeEach
    void follow() {
        session = rig.over(wire);
        conversations = new Conversations(session);
        events = conversations.follow("c");
    }

    @Test
    void eventsWaitForTheFirstListener() {
        push(1, 3);
        List<Long> seen = new CopyOnWriteArrayList<>();
        events.onEvent(event -> seen.add(event.sequence()));
        push(4, 5);

        eventually(() -> assertThat(seen).containsExactly(1L, 2L, 3L, 4L, 5L));
        assertThat(events.lastSequence()).isEqualTo(5);
    }

    @Test
    void closingAStreamUnsubscribes() {
        push(1, 3);
        try (Stream<ChatEvent> stream = events.stream()) {
            assertThat(stream.limit(2).map(ChatEvent::sequence).toList()).containsExactly(1L, 2L);
        }
        assertThat(events.isEnded()).isTrue();
        assertThat(wire.count("conversation/unsubscribe")).isOne();
    }

    @Test
    void closingTheClientEndsAnIteratorAfterWhatWaits() {
        push(1, 3);
        CompletableFuture<Long> count = Rig.inBackground(() -> events.stream().count());
        session.close();
        assertThat(count.join()).isEqualTo(3);
    }

    @Test
    void anInterruptEndsTheWaitAndStaysSet() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(events.iterator()::hasNext)
                .isInstanceOfSatisfying(
                        WaitException.class, e -> assertThat(e.code()).isEqualTo("wait_interrupted"));
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aFlowSubscriberGetsNoMoreThanItAsksFor() {
        push(1, 10);
        Recorder recorder = new Recorder(2);
        events.subscribe(recorder);
        eventually(() -> assertThat(recorder.signals).containsExactly(1L, 2L));

        recorder.subscription.request(Long.MAX_VALUE);
        recorder.subscription.request(Long.MAX_VALUE);
        session.close();
        eventually(() -> assertThat(recorder.signals).hasSize(11).endsWith(10L, "complete"));
    }

    @Test
    void aFlowSubscriberThatCancelsUnsubscribes() {
        Recorder recorder = new Recorder(1);
        events.subscribe(recorder);
        eventually(() -> assertThat(recorder.subscription).isNotNull());
        recorder.subscription.cancel();
        assertThat(wire.count("conversation/unsubscribe")).isOne();
    }

    @Test
    void aDemandOfZeroIsAnError() {
        Recorder recorder = new Recorder(0);
        events.subscribe(recorder);
        eventually(() -> assertThat(recorder.signals).singleElement().isInstanceOf(IllegalArgumentException.class));
    }

    @Test
    void aSecondWayOfTakingEventsIsRefused() {
        events.onEvent(event -> {});
        Recorder recorder = new Recorder(1);
        events.subscribe(recorder);

        assertThatThrownBy(events::iterator).hasMessageContaining("already go to its listeners");
        assertThat(recorder.signals).singleElement().isInstanceOf(IllegalStateException.class);
    }

    @Test
    void defect11_aListenersExceptionIsReportedAndHarmsNoOther() {
        List<Throwable> errors = new CopyOnWriteArrayList<>();
        List<Long> seen = new CopyOnWriteArrayList<>();
        events.onError(errors::add);
        events.onEvent(event -> {
            throw new AssertionError("broken");
        });
        events.onEvent(event -> seen.add(event.sequence()));
        push(1, 2);

        eventually(() -> assertThat(seen).containsExactly(1L, 2L));
        assertThat(errors).extracting(Throwable::getMessage).containsExactly("broken", "broken");
    }

    @Test
    void aBlockedListenerHoldsUpOnlyItself() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        events.onEvent(event -> release.join());
        ConversationSubscription other = conversations.follow("c");
        push(1, 3);

        assertThat(other.stream().limit(3).count()).isEqualTo(3);
        release.complete(null);
    }

    @Test
    void noThreadIsLeftAfterClose() {
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        events.onEvent(event -> worker.complete(Thread.currentThread()));
        push(1, 1);
        assertThat(worker.join().isDaemon()).isTrue();

        session.close();
        eventually(() -> assertThat(worker.join().isAlive()).isFalse());
    }

    private void push(int first, int last) {
        IntStream.rangeClosed(first, last).forEach(sequence -> wire.pushDelta(sequence, "x"));
    }

    private static final class Recorder implements Flow.Subscriber<ChatEvent> {
        final List<Object> signals = new CopyOnWriteArrayList<>();
        final long demand;
        volatile Flow.Subscription subscription;

        Recorder(long demand) {
            this.demand = demand;
        }

        @Override
        public void onSubscribe(Flow.Subscription given) {
            subscription = given;
            given.request(demand);
        }

        @Override
        public void onNext(ChatEvent event) {
            signals.add(event.sequence());
        }

        @Override
        public void onError(Throwable error) {
            signals.add(error);
        }

        @Override
        public void onComplete() {
            signals.add("complete");
        }
    }
}
