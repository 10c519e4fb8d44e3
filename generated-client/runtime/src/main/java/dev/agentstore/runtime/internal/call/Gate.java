package dev.agentstore.runtime.internal.call;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs tasks in the order given, no more than a fixed number at once. Tasks must not throw. */
public final class Gate implements Executor {
    private final Executor workers;
    private final int width;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private int running;

    public Gate(Executor workers, int width) {
        this.workers = workers;
        this.width = width;
    }

    @Override
    public synchronized void execute(Runnable task) {
        waiting.add(task);
        if (running < width) {
            running++;
            workers.execute(this::drain);
        }
    }

    private void drain() {
        for (Runnable task = next(); task != null; task = next()) {
            task.run();
        }
    }

    private synchronized @Nullable Runnable next() {
        Runnable task = waiting.poll();
        if (task == null) {
            running--;
        }
        return task;
    }
}
