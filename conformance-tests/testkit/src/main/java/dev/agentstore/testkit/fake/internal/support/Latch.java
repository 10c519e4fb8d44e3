package dev.agentstore.testkit.fake.internal.support;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Something that happens once, and that threads can wait for. */
public final class Latch {
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    public static Latch open() {
        Latch latch = new Latch();
        latch.release();
        return latch;
    }

    /** Lets through what is waiting, and all that comes later. */
    public void release() {
        released.complete(true);
    }

    public boolean isReleased() {
        return released.isDone();
    }

    /** Waits for the release, but no longer than the timeout. An interrupt counts as a release. */
    public boolean await(Duration timeout) {
        try {
            return released.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException | ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Waits until this latch or the other is released. */
    public void awaitEither(Latch other) {
        CompletableFuture.anyOf(released, other.released).join();
    }
}
