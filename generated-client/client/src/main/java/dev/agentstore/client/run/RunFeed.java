package dev.agentstore.client.run;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.internal.subscription.Feed;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands over a run's events once each and in order. A live event is taken only if it is the very next one and there is
 * room; all others are read from the server's store, which is therefore the only buffer that a slow consumer needs.
 */
final class RunFeed extends Feed<RunEvent> {
    private static final int PENDING_LIMIT = 2_000;
    private static final Duration POLL_PAUSE = Duration.ofMillis(500);

    private final RunsStub runs;
    private final String runId;
    private final boolean live;
    private final Object lock = new Object();

    /** Every event up to here has been queued. */
    private long position;

    /** The highest number that came live, taken or not. */
    private long announced;

    private boolean behind = true;
    private boolean settled;
    private volatile boolean waitingForRoom;
    private volatile @Nullable AgentStoreException fetchFailure;

    private RunFeed(RunHub hub, String runId, long afterSequence) {
        super(hub, runId, PENDING_LIMIT);
        this.runs = new RunsStub(hub.session());
        this.runId = runId;
        this.live = hub.session().deliversNotifications();
        this.position = afterSequence;
    }

    /** Follows a run; by polling, on a transport without notifications. */
    static RunFeed start(RunHub hub, String runId, long afterSequence) {
        RunFeed feed = new RunFeed(hub, runId, afterSequence);
        feed.open(hub.session());
        feed.catchUp().request();
        return feed;
    }

    @Override
    public void received(List<RunEvent> events, int weight) {
        synchronized (lock) {
            boolean hasRoom = hasRoom();
            boolean wasBehind = behind;
            List<RunEvent> next = new ArrayList<>();
            for (RunEvent event : events) {
                announced = Math.max(announced, event.sequence());
                // A stand-in has the number of the real event, so it must not take its place.
                if (hasRoom && event.sequence() == position + 1 && !(event instanceof RunEvent.ResyncRequired)) {
                    advance(event, next);
                }
            }
            hand(next);
            if (announced > position && hasRoom && !wasBehind) {
                announce(ResyncCause.GAP);
            }
            if (announced > position || settled) {
                behind = true;
                catchUp().request();
            } else if (next.stream().anyMatch(RunEvents::isPause)) {
                catchUp().request();
            }
        }
    }

    @Override
    public void missed(ResyncCause cause) {
        synchronized (lock) {
            behind = true;
            fetchFailure = null;
            announce(cause);
            catchUp().request();
        }
    }

    @Override
    protected long sequenceOf(RunEvent event) {
        return event.sequence();
    }

    @Override
    protected void onRoom() {
        if (waitingForRoom) {
            catchUp().request();
        }
    }

    @Override
    protected void fetch() {
        while (!catchUp().isStopped()) {
            // Set before looking, so that a consumer who makes room meanwhile asks for another fetch.
            waitingForRoom = true;
            if (!hasRoom()) {
                return;
            }
            waitingForRoom = false;
            if (!fetchPage() && !justFoundSettled()) {
                if (!live) {
                    catchUp().repeatAfter(POLL_PAUSE);
                }
                return;
            }
        }
    }

    @Override
    protected void fetchFailed(AgentStoreException error) {
        fetchFailure = error;
        failed(error, false);
    }

    /** Why catching up was given up, until the next try. */
    @Nullable
    AgentStoreException fetchFailure() {
        return fetchFailure;
    }

    /** Returns whether there may be more. */
    private boolean fetchPage() {
        long after;
        long expected;
        boolean wasSettled;
        synchronized (lock) {
            after = position;
            expected = announced;
            wasSettled = settled;
        }
        List<RunEvent> page = new ArrayList<>(RunEvents.pageAfter(runs, runId, after));
        page.sort(Comparator.comparingLong(RunEvent::sequence));
        synchronized (lock) {
            List<RunEvent> next = new ArrayList<>();
            for (RunEvent event : page) {
                if (event.sequence() > position) {
                    advance(event, next);
                }
            }
            hand(next);
            if (!page.isEmpty() && page.get(page.size() - 1).sequence() > after) {
                return true;
            }
            if (position < expected) {
                throw new ProtocolException(
                        ProtocolException.Kind.UNEXPECTED_RESPONSE,
                        "Run " + runId + " announced event " + expected + ", but has none stored after " + after);
            }
            behind = announced > position;
            // Events can follow the one that settles the run, so the end is the first empty page after it.
            if (wasSettled && settled && !behind) {
                ended();
            }
            return false;
        }
    }

    /** Asks for the status, since the event that settled the run may lie before the place where this feed began. */
    private boolean justFoundSettled() {
        if (catchUp().isStopped() || !RunEvents.isSettled(runs.get(runId).status())) {
            return false;
        }
        synchronized (lock) {
            settled = true;
        }
        return true;
    }

    private void advance(RunEvent event, List<RunEvent> next) {
        next.add(event);
        position = event.sequence();
        RunStatus status = RunEvents.statusIn(event);
        if (status != null) {
            settled = RunEvents.isSettled(status);
        }
    }

    private void hand(List<RunEvent> next) {
        if (!next.isEmpty()) {
            publish(next, next.size());
            if (next.get(next.size() - 1) instanceof RunEvent.Deleted) {
                ended();
            }
        }
    }
}
