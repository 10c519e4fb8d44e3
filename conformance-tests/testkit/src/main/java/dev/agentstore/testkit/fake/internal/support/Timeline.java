package dev.agentstore.testkit.fake.internal.support;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The lock that guards all of a fake's state, and the one thread on which turns and runs make progress. */
public final class Timeline implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Timeline.class.getName());

    private final Object lock = new Object();
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
            1,
            task -> {
                Thread thread = new Thread(task, "FakeAppServer timeline");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    public <T> T get(Supplier<T> action) {
        synchronized (lock) {
            return action.get();
        }
    }

    public void run(Runnable action) {
        synchronized (lock) {
            action.run();
        }
    }

    /** Runs the action under the lock after a delay. */
    public void later(long millis, Runnable action) {
        var unused = timer.schedule(() -> runLogged(action), millis, TimeUnit.MILLISECONDS);
    }

    private void runLogged(Runnable action) {
        try {
            run(action);
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "A turn or run of the fake App Server broke off", e);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        try {
            timer.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
