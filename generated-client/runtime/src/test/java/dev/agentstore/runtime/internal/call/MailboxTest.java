package dev.agentstore.runtime.internal.call;

import static dev.agentstore.runtime.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.protocol.Notification;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The mailbox with a worker that runs only when the test says so. */
class MailboxTest implements Mailbox.Recipient {
    private final Queue<Runnable> workers = new ArrayDeque<>();
    private final List<String> heard = new ArrayList<>();
    private Mailbox mailbox = new Mailbox(workers::add, 4, this);
    private Consumer<String> afterEvent = event -> {};
    private int batches;

    @Override
    public void onNotifications(List<Notification> batch) {
        batches++;
        mailbox.deliverEach(batch, event -> {
            heard.add(event.method());
            afterEvent.accept(event.method());
        });
    }

    @Override
    public void onOverflow(long dropped) {
        heard.add("lost " + dropped);
    }

    private void offer(String... events) {
        for (String event : events) {
            mailbox.offer(Notification.of(event, json("{}")), 1);
        }
    }

    private void signal() {
        mailbox.post(() -> heard.add("signal"));
    }

    private List<String> drain() {
        assertThat(workers).as("one worker at a time keeps the order").hasSize(1);
        workers.remove().run();
        return heard;
    }

    @Test
    void keepsEventsLossesAndSignalsInOrder() {
        offer("a");
        mailbox.reportLoss(1);
        offer("b");
        signal();
        signal();
        offer("c");
        signal();
        mailbox.reportLoss(1);

        assertThat(drain()).containsExactly("a", "lost 1", "b", "signal", "signal", "c", "signal", "lost 1");
    }

    @Test
    void holdsItsCapacityAgainOnceDrained() {
        offer("a", "b", "c", "d", "e", "f");
        assertThat(drain()).containsExactly("a", "b", "c", "d", "lost 2");

        heard.clear();
        offer("g", "h", "i", "j", "k");
        assertThat(drain()).containsExactly("g", "h", "i", "j", "lost 1");
    }

    @Test
    void isAlsoFullWhenItsEventsAreLarge() {
        int half = (int) (Limits.QUEUED_EVENT_CHARS / 2);
        for (int round = 0; round < 2; round++) {
            heard.clear();
            List.of("a", "b", "c").forEach(event -> mailbox.offer(Notification.of(event, json("{}")), half));

            assertThat(drain()).containsExactly("a", "b", "lost 1");
        }
    }

    @Test
    void dropsUntilHalfIsFreeSoThatThereIsOneGap() {
        for (String event : List.of("a", "b", "c", "d")) {
            offer(event);
            signal();
        }
        offer("refused");
        afterEvent = event -> {
            if (event.equals("a") || event.equals("b")) {
                offer("after " + event);
            }
        };

        assertThat(drain()).filteredOn(item -> !item.equals("signal")).endsWith("d", "lost 2", "after b");
    }

    @Test
    void deliversNothingOnceClosedEvenWithinABatch() {
        offer("a", "b");
        mailbox.reportLoss(1);
        signal();
        afterEvent = event -> {
            mailbox.close();
            offer("late");
        };

        assertThat(drain()).containsExactly("a");
    }

    @Test
    void aListenersInterruptDoesNotReachItsNextEvent() {
        offer("a", "b");
        afterEvent = event -> {
            heard.add("interrupted " + Thread.currentThread().isInterrupted());
            Thread.currentThread().interrupt();
        };

        assertThat(drain()).containsExactly("a", "interrupted false", "b", "interrupted false");
    }

    @Test
    void anInterruptedReaderDropsAndStaysInterrupted() {
        mailbox = new Mailbox(workers::add, 1, this);
        Thread.currentThread().interrupt();
        offer("a", "b");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(drain()).containsExactly("a", "lost 1");
    }

    @Test
    void aFullQueueHoldsTheReaderUpBeforeItDrops() {
        offer("a", "b", "c", "d");
        long start = System.nanoTime();
        offer("e");

        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(90));
        assertThat(drain()).endsWith("d", "lost 1");
    }

    @Test
    void eventsThatQueueUpComeAsOneBatch() {
        offer("a", "b", "c");
        drain();

        assertThat(batches).isEqualTo(1);
    }
}
