package dev.agentstore.client.internal.poll;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.subscription.Hub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.internal.call.Backoff;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.protocol.Caller;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One thread's wait for a turn or a run: its deadline, how often it asks, and which failures it sits out. */
public final class Poller {
    private static final int FAILURES_IN_A_ROW = 5;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(25), Duration.ofSeconds(1), 0);
    private static final Duration PAUSE_WITH_EVENTS = Duration.ofSeconds(3);

    private final Hub<?, ?> hub;
    private final String subject;
    private final Duration timeout;
    private final Deadline deadline;
    private final Predicate<AgentStoreException> mayRepeat;
    private final Semaphore signal = new Semaphore(0);
    private int pauses;
    private int failures;
    private boolean lastCallFailed;

    /** Starts the clock for {@code subject}, such as {@code "run 42"}. A null timeout means no limit. */
    public Poller(Hub<?, ?> hub, String subject, @Nullable Duration timeout) {
        this(hub, subject, timeout, error -> true);
    }

    /** Like the other constructor, but a failure that {@code mayRepeat} rejects is never sat out. */
    public Poller(Hub<?, ?> hub, String subject, @Nullable Duration timeout, Predicate<AgentStoreException> mayRepeat) {
        this.mayRepeat = mayRepeat;
        this.hub = hub;
        this.subject = subject;
        this.timeout = timeout == null ? Durations.FOREVER : timeout;
        this.deadline = Deadline.after(this.timeout);
    }

    /** Fails if the thread is interrupted or the deadline has passed. */
    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new WaitException(WaitException.Reason.INTERRUPTED, "Interrupted while waiting for " + subject, null);
        }
        if (deadline.isExpired()) {
            String message = "Gave up waiting for " + subject + " after " + timeout.toMillis() + " ms";
            throw new WaitException(WaitException.Reason.TIMEOUT, message, null);
        }
    }

    /** A caller whose calls end by the deadline. */
    public Caller caller() {
        return hub.session().withTimeoutAtMost(deadline.callTimeout());
    }

    /** Makes a call that is safe to repeat. Returns null after a failure that is worth sitting out. */
    public <T> @Nullable T attempt(Function<Caller, T> call) {
        check();
        try {
            T result = call.apply(caller());
            failures = 0;
            lastCallFailed = false;
            return result;
        } catch (AgentStoreException e) {
            if (!mayRepeat.test(e)) {
                throw e;
            }
            lastCallFailed = true;
            if (Hub.mayPass(e) && (hub.isReconnecting() || (!hub.isDown() && ++failures < FAILURES_IN_A_ROW))) {
                return null;
            }
            throw giveUp(e);
        }
    }

    /** Repeats a call that is safe to repeat until it succeeds, or a failure ends the wait. */
    public <T> T insist(Function<Caller, T> call) {
        T result;
        while ((result = attempt(call)) == null) {
            rest();
        }
        return result;
    }

    /** What to throw when a failure ends the wait. A refusal by the server stays as it is. */
    public AgentStoreException giveUp(AgentStoreException error) {
        check();
        if (!Hub.mayPass(error)) {
            return error;
        }
        String message = "Lost sight of " + subject + ": " + error.getMessage();
        return new WaitException(WaitException.Reason.UNREACHABLE, message, error);
    }

    /** How long to wait before asking again: long when an event should tell of the end, else short and growing. */
    public Duration nextPause(boolean expectsEvent) {
        boolean waitsForEvent = expectsEvent && !lastCallFailed && hub.session().deliversNotifications();
        return withinDeadline(waitsForEvent ? PAUSE_WITH_EVENTS : BACKOFF.after(++pauses));
    }

    /** The given time, or what is left until the deadline if that is less. */
    public Duration withinDeadline(Duration time) {
        return deadline.cap(time);
    }

    /** Ends the current or the next rest. Any thread may call this. */
    public void wake() {
        signal.release();
    }

    /** Waits a short and growing time. */
    public void rest() {
        rest(nextPause(false));
    }

    /** Waits for the given time, or until woken. */
    public void rest(Duration time) {
        try {
            if (signal.tryAcquire(time.toNanos(), TimeUnit.NANOSECONDS)) {
                signal.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        check();
    }
}
