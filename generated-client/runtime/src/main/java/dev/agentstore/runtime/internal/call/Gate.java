package dev.agentstore.runtime.internal.call;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Carries calls in the order given, no more than a fixed number at once. */
public final class Gate {
    private final Executor workers;
    private final int width;
    private final Set<Runnable> waiting = new LinkedHashSet<>();
    private int running;

    public Gate(Executor workers, int width) {
        this.workers = workers;
        this.width = width;
    }

    /** Queues the work of a call, which must not throw. A call that ends while it waits leaves the queue. */
    public synchronized void enter(Call<?> call, Runnable task) {
        waiting.add(task);
        call.onFailure(() -> leave(task));
        if (running < width) {
            running++;
            workers.execute(this::drain);
        }
    }

    private synchronized void leave(Runnable task) {
        waiting.remove(task);
    }

    private void drain() {
        for (Runnable task = next(); task != null; task = next()) {
            task.run();
        }
    }

    private synchronized @Nullable Runnable next() {
        if (waiting.isEmpty()) {
            running--;
            return null;
        }
        Runnable task = waiting.iterator().next();
        waiting.remove(task);
        return task;
    }
}
