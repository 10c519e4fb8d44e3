package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.Replay;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request on its way. It ends exactly once, whoever comes first: the reply, the deadline, the caller or the loss of
 * the connection. Whether it was sent is settled under the same lock, so "never sent" can be relied on.
 */
public final class Call<R extends @Nullable Object> implements Watchdog.Watch {

    private final Calls calls;
    private final MethodDescriptor<?, R> method;
    private final Params<?> params;
    private final Duration timeout;
    private final long deadline;
    private final CountDownLatch ended = new CountDownLatch(1);

    private volatile boolean done;
    private volatile @Nullable Thread carrier;
    private boolean sent;
    private @Nullable R result;
    private @Nullable RuntimeException failure;
    private @Nullable Runnable release;
    private @Nullable Runnable completion;

    Call(Calls calls, MethodDescriptor<?, R> method, Params<?> params, Duration timeout) {
        this.calls = calls;
        this.method = method;
        this.params = params;
        this.timeout = timeout;
        this.deadline = System.nanoTime() + timeout.toNanos();
    }

    public MethodDescriptor<?, R> method() {
        return method;
    }

    public Params<?> params() {
        return params;
    }

    public Duration timeout() {
        return timeout;
    }

    /** How long the server may work on this call. A caller who gives up early does not make it any quicker. */
    public long allowedNanos() {
        return Math.max(timeout.toNanos(), calls.usualTimeouts().of(method).toNanos());
    }

    public boolean isDone() {
        return done;
    }

    public synchronized boolean isSent() {
        return sent;
    }

    /** Asks leave to put the request on the wire. False means that the call is over and must not be sent. */
    public synchronized boolean markSent() {
        sent |= !done;
        return !done;
    }

    /** The server turned the request away without running it. */
    public synchronized void markUnsent() {
        sent &= done;
    }

    /** Sets what to let go of if the call fails. That runs at once if it has failed already. */
    public void onFailure(Runnable action) {
        synchronized (this) {
            if (failure == null) {
                release = action;
                return;
            }
        }
        action.run();
    }

    /** Says that the caller's own thread does the I/O. A socket read ignores interrupts, so the watchdog looks for them. */
    public void carryOnThisThread() {
        carrier = Thread.currentThread();
    }

    /** Ends the call with a value that its result codec has read. */
    @SuppressWarnings("unchecked")
    public void succeed(@Nullable Object value) {
        synchronized (this) {
            if (done) {
                return;
            }
            result = (R) value;
            done = true;
        }
        finish();
    }

    /** Ends the call with an error that needs no rewording, such as the server's. */
    public void fail(RuntimeException error) {
        failWith(() ->
                error instanceof AppServerException answer ? params.secrets().mask(answer) : error);
    }

    /** Ends the call because its reply cannot be used. */
    public void failReply(ProtocolException fault) {
        fail(fault.in(method + " result"));
    }

    /** Ends the call because the transport failed. It is retryable if the cause may pass and sending again is safe. */
    public void lose(Phase phase, boolean mayPass, String reason, @Nullable Throwable cause) {
        failWith(() -> new TransportException(
                phase, mayPass && isSafeToResend(), method + (sent ? " failed: " : " was not sent: ") + reason, cause));
    }

    /** Ends the call because its caller's thread was interrupted. */
    public void interrupt() {
        lose(Phase.RECEIVE, false, "the calling thread was interrupted", new InterruptedException());
    }

    @Override
    public boolean check(long nowNanos) {
        Thread thread = carrier;
        if (nowNanos - deadline >= 0) {
            timeOut();
        } else if (thread != null && thread.isInterrupted()) {
            interrupt();
        }
        return true;
    }

    /** Blocks until the call ends. The thread that ends it wakes this one directly. */
    public R await() {
        awaitEnd();
        if (failure != null) {
            // The error was made on another thread, whose stack would tell the caller nothing.
            failure.fillInStackTrace();
            throw failure;
        }
        return value();
    }

    /** Blocks until the call ends, and says whether it ended with a result or an error from the server. */
    public boolean awaitEnd() {
        try {
            if (!done && !ended.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                timeOut();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            interrupt();
        }
        return failure == null || failure instanceof AppServerException;
    }

    /**
     * The outcome as a future, completed off the reader. Ending the future by hand abandons the call.
     *
     * @param observer hears the outcome before the future does
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The dependent stage only releases the call.
    public CompletableFuture<R> future(@Nullable BiConsumer<@Nullable R, @Nullable RuntimeException> observer) {
        CompletableFuture<R> future = new CompletableFuture<>();
        future.whenComplete((value, error) -> {
            if (!done) {
                fail(new CancellationException(method + " was cancelled"));
            }
        });
        Runnable complete = () -> {
            if (observer != null) {
                observer.accept(result, failure);
            }
            if (failure == null) {
                future.complete(value());
            } else {
                future.completeExceptionally(failure);
            }
        };
        synchronized (this) {
            if (!done) {
                completion = complete;
                return future;
            }
        }
        calls.completions().execute(complete);
        return future;
    }

    /** Whether the server may have carried the request out, or may yet. A final refusal says that it has not. */
    synchronized boolean mayTakeEffect() {
        boolean refused = failure instanceof AppServerException answer && !answer.retryable();
        return !done || (sent && !refused);
    }

    private void timeOut() {
        failWith(() -> new RequestTimeoutException(method.name(), timeout, isSafeToResend()));
    }

    private boolean isSafeToResend() {
        return !isOutcomeUnknown() || params.key() != null;
    }

    private boolean isOutcomeUnknown() {
        return sent && method.replay() != Replay.READ;
    }

    private static RuntimeException withUnknownOutcome(RuntimeException error) {
        if (error instanceof TransportException lost) {
            return lost.withUnknownOutcome();
        } else if (error instanceof RequestTimeoutException late) {
            return late.withUnknownOutcome();
        } else if (error instanceof ProtocolException unreadable) {
            return unreadable.withUnknownOutcome();
        }
        // A final error is a refusal. One that may pass, such as an internal error, can strike halfway through.
        return error instanceof AppServerException answer && answer.retryable() ? answer.withUnknownOutcome() : error;
    }

    @SuppressWarnings("NullAway") // Null only where the result codec read one, and then R allows it.
    private R value() {
        return result;
    }

    private void failWith(Supplier<RuntimeException> error) {
        synchronized (this) {
            if (done) {
                return;
            }
            failure = isOutcomeUnknown() ? withUnknownOutcome(error.get()) : error.get();
            done = true;
        }
        finish();
    }

    private void finish() {
        calls.ended(this);
        ended.countDown();
        if (completion != null) {
            calls.completions().execute(completion);
        }
        if (failure != null && release != null) {
            release.run();
        }
    }
}
