package dev.agentstore.suite.fault;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits on conditions. */
final class Await {
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private Await() {}

    static void until(Runnable assertion) {
        until(PATIENCE, assertion);
    }

    static void until(Duration patience, Runnable assertion) {
        long end = System.nanoTime() + patience.toNanos();
        for (int pause = 2; ; pause = Math.min(2 * pause, 100)) {
            try {
                assertion.run();
                return;
            } catch (AssertionError e) {
                if (System.nanoTime() - end > 0) {
                    throw e;
                }
                pause(pause);
            }
        }
    }

    static void pause(int millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }
}
