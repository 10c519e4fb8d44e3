package dev.agentstore.client.internal.subscription;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.internal.call.Backoff;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs one fetch at a time on a worker. Requests that come during a fetch are served by one more after it. */
public final class CatchUp {
    private static final int ATTEMPTS = 5;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(100), Duration.ofSeconds(1), 0);

    private final Hub<?, ?> hub;
    private final Runnable fetch;
    private final Consumer<AgentStoreException> onFailure;
    private boolean wanted;
    private boolean running;
    private boolean stopped;

    CatchUp(Hub<?, ?> hub, Runnable fetch, Consumer<AgentStoreException> onFailure) {
        this.hub = hub;
        this.fetch = fetch;
        this.onFailure = onFailure;
    }

    /** Asks for a fetch that starts after this call. */
    public synchronized void request() {
        wanted = true;
        if (!running && !stopped) {
            running = true;
            Hub.WORKERS.execute(this::work);
        }
    }

    /** Called by a fetch: waits, unless stopped meanwhile, and asks for another. */
    public synchronized void repeatAfter(Duration pause) {
        long end = System.nanoTime() + pause.toNanos();
        try {
            for (long left = pause.toNanos(); left > 0 && !stopped; left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        wanted = true;
    }

    /** Whether fetching is over for good. */
    public synchronized boolean isStopped() {
        return stopped;
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    private void work() {
        int failures = 0;
        while (takeRequest()) {
            try {
                fetch.run();
                failures = 0;
            } catch (AgentStoreException e) {
                if (hub.isReconnecting() || hub.isDown() || isStopped()) {
                    continue; // The loss was reported, and rearming asks again.
                }
                if (++failures < ATTEMPTS) {
                    repeatAfter(BACKOFF.after(failures));
                } else {
                    failures = 0;
                    onFailure.accept(e);
                }
            }
        }
    }

    private synchronized boolean takeRequest() {
        running = wanted && !stopped;
        wanted = false;
        return running;
    }
}
