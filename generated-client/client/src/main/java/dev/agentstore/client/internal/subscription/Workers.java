package dev.agentstore.client.internal.subscription;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads that run listeners and catch-ups. They are daemons and end soon after their work, so none needs closing. */
final class Workers {
    private static final long IDLE_MILLIS = 500;
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final Executor POOL = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_MILLIS, TimeUnit.MILLISECONDS, new SynchronousQueue<>(), Workers::newThread);

    private Workers() {}

    static void execute(Runnable task) {
        POOL.execute(task);
    }

    private static Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "agent-store-events-" + COUNT.incrementAndGet());
        thread.setDaemon(true);
        return thread;
    }
}
