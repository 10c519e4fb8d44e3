package dev.agentstore.client.run;

import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunEventsParams;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.stub.RunsStub;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a run's stored events, and what they say about its status. */
final class RunEvents {
    private static final long LARGEST_PAGE = 200;
    private static final Set<RunStatus> TERMINAL =
            Set.of(RunStatus.COMPLETED, RunStatus.COMPLETED_WITH_FAILURES, RunStatus.FAILED, RunStatus.CANCELLED);

    private RunEvents() {}

    /** The next events. The server sends no more-pages flag, so only an empty page is the end. */
    static List<RunEvent> pageAfter(RunsStub runs, String runId, long sequence) {
        return runs.events(RunEventsParams.builder()
                .runId(runId)
                .afterSequence(sequence)
                .limit(LARGEST_PAGE)
                .build());
    }

    /** The status that the event announces, if any. */
    static @Nullable RunStatus statusIn(RunEvent event) {
        if (event instanceof RunEvent.StatusChanged changed) {
            return changed.payload().status();
        }
        return event instanceof RunEvent.PlanChanged changed ? changed.payload().status() : null;
    }

    /** A pause in mid-step leaves the run in need of recovery, which only its view shows. */
    static boolean isPause(RunEvent event) {
        return RunStatus.PAUSED.equals(statusIn(event));
    }

    static boolean isTerminal(@Nullable RunStatus status) {
        return status != null && TERMINAL.contains(status);
    }

    /** Whether there is nothing more to wait for. A run that needs recovery stays so even when it is cancelled. */
    static boolean isSettled(RunStatus status) {
        return isTerminal(status) || status.equals(RunStatus.RECOVERY_REQUIRED);
    }
}
