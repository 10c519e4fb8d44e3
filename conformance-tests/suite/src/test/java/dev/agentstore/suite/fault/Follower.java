package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.TransportException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Records one subscription, and compares it with the events that the server numbered. */
final class Follower {
    private final EventSubscription<?> subscription;
    private final boolean ofRun;
    private final long start;
    private final List<Object> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> errors = new CopyOnWriteArrayList<>();
    private int errorsHandled;

    /** Listens to a subscription that is due every event after number {@code start}. */
    Follower(EventSubscription<?> subscription, boolean ofRun, long start) {
        this.subscription = subscription;
        this.ofRun = ofRun;
        this.start = start;
        subscription.onError(errors::add);
        subscription.onEvent(heard::add);
    }

    void close() {
        subscription.close();
    }

    /** Does what the manual asks after a failed catch-up. A lost socket is left for the client to mend. */
    void rearmIfToldTo() {
        int reported = errors.size();
        if (errors.stream().skip(errorsHandled).anyMatch(e -> !(e instanceof TransportException))) {
            try {
                subscription.rearm();
            } catch (AgentStoreException tryAgain) {
                return;
            }
        }
        errorsHandled = reported;
    }

    /** Holds at every moment. */
    void checkOrder(Tally tally) {
        // A conversation's follower may also get deltas that were on their way to an earlier one.
        long last = ofRun ? start : 0;
        for (Object event : heard) {
            long number = numberOf(event);
            if (ofRun) {
                assertThat(number)
                        .as("the run event after %d, in %s", last, this)
                        .isEqualTo(last + 1);
            } else if (number > 0) {
                assertThat(number).as("the delta after %d, in %s", last, this).isGreaterThan(last);
            }
            last = Math.max(last, number);
            tally.add(
                    ofRun
                            ? "run events"
                            : "conversation events: " + event.getClass().getSimpleName(),
                    1);
        }
        assertThat(errors).allMatch(AgentStoreException.class::isInstance);
    }

    /** Holds once the client has caught up: each gap has a resync in it, and the last resync a backfill after it. */
    void checkNothingIsMissing(long lastSent) {
        long last = start;
        boolean unreported = false;
        boolean reportedSinceLast = false;
        boolean backfillDue = false;
        for (Object event : heard) {
            long number = numberOf(event);
            if (number > last) {
                unreported |= number > last + 1 && !reportedSinceLast;
                reportedSinceLast = false;
                last = number;
            } else if (event instanceof ChatEvent.Resync) {
                reportedSinceLast = true;
                backfillDue = true;
            } else if (event instanceof ChatEvent.Backfill) {
                backfillDue = false;
            }
        }
        if (unreported || backfillDue || (last < lastSent && !reportedSinceLast)) {
            throw new AssertionError("A loss up to event " + lastSent + " was not made up for: " + this);
        }
    }

    private static long numberOf(Object event) {
        if (event instanceof RunEvent run) {
            return run.sequence();
        }
        return event instanceof ChatEvent.Delta delta ? Long.parseLong(delta.text()) : 0;
    }

    @Override
    public String toString() {
        List<?> events =
                heard.stream().map(it -> numberOf(it) > 0 ? numberOf(it) : it).toList();
        return (ofRun ? "run" : "conversation") + " after " + start + " " + events + ", errors " + errors;
    }
}
