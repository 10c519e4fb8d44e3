package dev.agentstore.client.run;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.protocol.method.ErrorCodes;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.protocol.Caller;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** One run of an agent or a team. Safe to share between threads, and there is nothing to close. */
public final class Run {
    private static final int VERSION_ATTEMPTS = 10;

    private final Runs runs;
    private final RunHub hub;
    private final String id;
    private final List<RunWait> waits = new CopyOnWriteArrayList<>();
    private final AtomicReference<@Nullable Approvals> approvals = new AtomicReference<>();

    Run(Runs runs, RunHub hub, String id) {
        this.runs = runs;
        this.hub = hub;
        this.id = id;
        hub.listen();
    }

    /** The run's id, which {@link Runs#attach} takes. */
    public String id() {
        return id;
    }

    /** The run as the server has it now. */
    public RunView view() {
        return runs.get(id);
    }

    /**
     * Waits until the run has settled: completed (with or without failures), failed, been cancelled or come to need recovery. The
     * view's status says which.
     *
     * @throws WaitException if the connection is lost for good, or the thread is interrupted; the run goes on
     * @throws ApprovalException if a question could not be answered, and is still open
     */
    public RunView await() {
        return awaitWithin(null);
    }

    /** Like {@link #await()}, but gives up with a {@link WaitException} after the timeout. The run goes on. */
    public RunView await(Duration timeout) {
        return awaitWithin(Durations.positive("timeout", timeout));
    }

    /** Every event of the run, as {@link Runs#follow(String)} gives them. */
    public EventSubscription<RunEvent> follow() {
        return runs.follow(id);
    }

    /**
     * Has the handler answer each open question until the run settles, those asked before this call included. It takes the
     * place of an earlier handler.
     *
     * @return this run
     */
    public Run onApproval(ApprovalHandler handler) {
        Objects.requireNonNull(handler, "handler");
        Approvals next = new Approvals(hub, id, handler, () -> waits.forEach(RunWait::wake));
        Approvals earlier = approvals.getAndSet(next);
        if (earlier != null) {
            earlier.stop();
        }
        next.start();
        return this;
    }

    /** Cancels the run at its current version. A run that has ended is left as it is. */
    public RunView cancel() {
        try {
            return atCurrentVersion(version -> runs.cancel(id, version));
        } catch (AppServerException e) {
            if (e.code().equals(ErrorCodes.RUN_NOT_RESUMABLE)) {
                return view();
            }
            throw e;
        }
    }

    /** Tells the step that is running something more. The server refuses with {@code conflict} if no step is. */
    public RunView steer(String text) {
        return atCurrentVersion(version -> runs.steer(id, text, version));
    }

    @Override
    public String toString() {
        return "Run[" + id + "]";
    }

    private RunView awaitWithin(@Nullable Duration timeout) {
        RunWait waiting = new RunWait(hub, id, timeout);
        waits.add(waiting);
        try {
            return waiting.await(this::checkApprovals);
        } finally {
            waits.remove(waiting);
        }
    }

    private void checkApprovals(Caller caller) {
        Approvals current = approvals.get();
        if (current != null) {
            current.check(caller);
        }
    }

    /** A conflict changed nothing, so the command is sent again if the run has moved on since its version was read. */
    private RunView atCurrentVersion(LongFunction<RunView> command) {
        long version = view().version();
        for (int attempt = 1; ; attempt++) {
            try {
                return command.apply(version);
            } catch (AppServerException e) {
                if (!e.code().equals(ErrorCodes.CONFLICT) || attempt == VERSION_ATTEMPTS) {
                    throw e;
                }
                long stale = version;
                version = view().version();
                if (version == stale) {
                    throw e;
                }
            }
        }
    }
}
