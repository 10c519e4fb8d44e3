package dev.agentstore.runtime.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits on conditions, with a bound that only a real hang reaches. */
public final class Waits {
    private static final long SECONDS = Long.getLong("waits.seconds", 30);

    private Waits() {}

    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("still waiting until " + what)
                    .isNegative();
            LockSupport.parkNanos(2_000_000);
        }
    }

    public static void await(CountDownLatch latch) {
        await("the latch opens", () -> latch.getCount() == 0);
    }

    public static <T> T take(BlockingQueue<T> queue) {
        await("something is queued", () -> !queue.isEmpty());
        return queue.remove();
    }

    public static <T> T resultOf(CompletableFuture<T> future) {
        await("the future ends", future::isDone);
        return future.join();
    }

    public static <E extends Throwable> E failureOf(Class<E> type, CompletableFuture<?> future) {
        Throwable error = resultOf(future.handle((value, thrown) -> thrown));
        Throwable cause = error instanceof CompletionException ? error.getCause() : error;
        assertThat(cause).isInstanceOf(type);
        return type.cast(cause);
    }

    public static <E extends Throwable> E failureOf(Class<E> type, Runnable action) {
        return failureOf(type, CompletableFuture.runAsync(action, Runnable::run));
    }
}
