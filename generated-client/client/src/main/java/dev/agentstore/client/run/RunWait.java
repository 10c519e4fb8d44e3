package dev.agentstore.client.run;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.internal.poll.Poller;
import dev.agentstore.client.internal.subscription.Follower;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.protocol.Caller;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One thread's wait for a run to settle. The run's view decides; events only say when to look at it again. */
final class RunWait implements Follower<RunEvent> {
    private final RunHub hub;
    private final String runId;
    private final Poller poller;

    RunWait(RunHub hub, String runId, @Nullable Duration timeout) {
        this.hub = hub;
        this.runId = runId;
        this.poller = new Poller(hub, "run " + runId, timeout);
    }

    /** Waits, running {@code checkpoint} before each rest so that it can end the wait by throwing. */
    RunView await(Consumer<Caller> checkpoint) {
        poller.insist(caller -> {
            hub.join(runId, this, caller);
            return this;
        });
        try {
            while (true) {
                RunView view = poller.attempt(caller -> new RunsStub(caller).get(runId));
                if (view != null && RunEvents.isSettled(view.status())) {
                    return view;
                }
                checkpoint.accept(poller.caller());
                poller.rest(poller.nextPause(true));
            }
        } finally {
            hub.leave(runId, this);
        }
    }

    void wake() {
        poller.wake();
    }

    @Override
    public void received(List<RunEvent> events, int weight) {
        for (RunEvent event : events) {
            if (RunEvents.statusIn(event) != null
                    || event instanceof RunEvent.ResyncRequired
                    || event instanceof RunEvent.Deleted) {
                wake();
                return;
            }
        }
    }

    @Override
    public void missed(ResyncCause cause) {
        wake();
    }

    @Override
    public void failed(AgentStoreException error, boolean recovers) {
        wake();
    }

    @Override
    public void ended() {
        wake();
    }
}
