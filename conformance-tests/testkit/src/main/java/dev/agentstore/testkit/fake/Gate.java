package dev.agentstore.testkit.fake;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Holds something up in the fake until the test releases it, so that no test has to guess at timing. */
public final class Gate implements AutoCloseable {
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    Gate() {}

    static Gate open() {
        Gate gate = new Gate();
        gate.release();
        return gate;
    }

    /** Lets through what is waiting, and all that comes later. */
    public void release() {
        released.complete(true);
    }

    /** The same as {@link #release()}. */
    @Override
    public void close() {
        release();
    }

    boolean isReleased() {
        return released.isDone();
    }

    /** Waits for the release, but no longer than the timeout. An interrupt counts as a release. */
    boolean await(Duration timeout) {
        try {
            return released.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException | ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Waits until this gate or the other is released. */
    void awaitEither(Gate other) {
        CompletableFuture.anyOf(released, other.released).join();
    }
}
