package dev.agentstore.runtime.internal.call;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/**
 * Looks over everything that has a deadline, on one thread that ends when nothing is left to watch. Polling costs a
 * call one set entry, where a timer would cost it a thread's wake-up.
 */
public final class Watchdog implements Runnable {
    private static final long ALERT_MILLIS = 10;
    private static final long DOZE_MILLIS = 250;

    /** Something to look at now and then. */
    public interface Watch {
        /** Acts on whatever is due, without blocking, and says whether to look again soon. */
        boolean check(long nowNanos);
    }

    private final Executor workers;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private volatile boolean roused;
    private boolean running;
    private boolean dozing;

    Watchdog(Executor workers) {
        this.workers = workers;
    }

    public void watch(Watch watch) {
        watches.add(watch);
        if (!roused) {
            rouse();
        }
    }

    public void forget(Watch watch) {
        watches.remove(watch);
    }

    Iterable<Watch> watches() {
        return watches;
    }

    @Override
    public void run() {
        boolean busy;
        do {
            busy = roused;
            roused = false;
            long now = System.nanoTime();
            for (Watch watch : watches) {
                busy |= check(watch, now);
            }
        } while (pause(busy));
    }

    private static boolean check(Watch watch, long now) {
        try {
            return watch.check(now);
        } catch (RuntimeException | Error e) {
            Log.warn("A deadline check failed", e);
            return false;
        }
    }

    private synchronized void rouse() {
        roused = true;
        if (!running) {
            running = true;
            workers.execute(this);
        } else if (dozing) {
            notifyAll();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Waking early only means looking early.
    private synchronized boolean pause(boolean busy) {
        dozing = !busy && !roused;
        if (dozing && watches.isEmpty()) {
            running = false;
            return false;
        }
        try {
            wait(dozing ? DOZE_MILLIS : ALERT_MILLIS);
        } catch (InterruptedException e) {
            Log.debug("The watchdog goes on, since calls depend on it for their deadlines", e);
        }
        return true;
    }
}
