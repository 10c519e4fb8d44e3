package dev.agentstore.client.launch;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Bounded waits for clean-up, which an interrupt must not cut short. */
final class Polling {
    private Polling() {}

    static void until(Duration limit, BooleanSupplier condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        boolean interrupted = false;
        while (!condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
            try {
                Thread.sleep(10);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
