package dev.agentstore.runtime.internal.call;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Completes users' futures off the reader. One thread works through the queue, which saves a wake-up per reply. When
 * continuations block it, the watchdog leaves it behind and starts others, so none can hold up or deadlock the rest.
 */
final class Completions implements Executor, Watchdog.Watch {
    private final Executor workers;
    private final Watchdog watchdog;
    private final Queue<Runnable> queue = new ArrayDeque<>();
    private long added;
    private long addedAtLastCheck;
    private int shift;
    private int threadsInShift;

    Completions(Executor workers, Watchdog watchdog) {
        this.workers = workers;
        this.watchdog = watchdog;
    }

    @Override
    public synchronized void execute(Runnable completion) {
        queue.add(completion);
        added++;
        watchdog.watch(this);
        if (threadsInShift == 0) {
            startShift(1);
        }
    }

    @Override
    public synchronized boolean check(long nowNanos) {
        if (queue.isEmpty()) {
            watchdog.forget(this);
            return false;
        }
        long taken = added - queue.size();
        if (taken < addedAtLastCheck) {
            startShift(Math.min(queue.size(), 2 * threadsInShift));
        }
        addedAtLastCheck = added;
        return true;
    }

    private void startShift(int threads) {
        int started = ++shift;
        threadsInShift = threads;
        for (int i = 0; i < threads; i++) {
            workers.execute(() -> drain(started));
        }
    }

    private void drain(int ownShift) {
        for (Runnable completion = next(ownShift); completion != null; completion = next(ownShift)) {
            completion.run();
            // An interrupt that one continuation leaves behind is not meant for the next.
            Thread.interrupted();
        }
    }

    private synchronized @Nullable Runnable next(int ownShift) {
        if (ownShift != shift) {
            return null;
        }
        Runnable completion = queue.poll();
        if (completion == null) {
            threadsInShift--;
        }
        return completion;
    }
}
