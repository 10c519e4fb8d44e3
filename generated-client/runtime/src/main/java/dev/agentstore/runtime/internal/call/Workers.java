package dev.agentstore.runtime.internal.call;

import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One connection's daemon threads. The pool is never shut down: the last failures must still reach their futures after
 * a close, and a closed transport may connect again. Instead, its threads then end as soon as they are idle.
 */
public final class Workers extends ThreadPoolExecutor {
    private static final long KEEP_ALIVE_SECONDS = 30;
    private static final AtomicInteger THREAD_NUMBERS = new AtomicInteger();

    Workers() {
        this(KEEP_ALIVE_SECONDS, TimeUnit.SECONDS);
    }

    /** A pool whose threads end once they have been idle for this long. */
    public Workers(long idleTime, TimeUnit unit) {
        super(0, Integer.MAX_VALUE, idleTime, unit, new SynchronousQueue<>(), Workers::daemon);
    }

    public void keepIdleThreads() {
        setKeepAliveTime(KEEP_ALIVE_SECONDS, TimeUnit.SECONDS);
    }

    void endIdleThreads() {
        setKeepAliveTime(1, TimeUnit.NANOSECONDS);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "agent-store-" + THREAD_NUMBERS.incrementAndGet());
        thread.setDaemon(true);
        return thread;
    }
}
