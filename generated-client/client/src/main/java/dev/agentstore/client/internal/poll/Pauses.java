package dev.agentstore.client.internal.poll;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.runtime.internal.call.Backoff;
import java.time.Duration;

/** Pauses that double from a tenth of a second to two seconds, and never pass a deadline. */
public final class Pauses {
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(100), Duration.ofSeconds(2), 0);

    private final Deadline deadline;
    private int count;

    /** Starts with the shortest pause. */
    public Pauses(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Sleeps for the next pause. An interrupt ends it with a {@link WaitException}. */
    public void pause() {
        try {
            Thread.sleep(deadline.cap(BACKOFF.after(++count)).toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted(e);
        }
    }

    static WaitException interrupted(Exception cause) {
        return new WaitException(WaitException.Reason.INTERRUPTED, "Interrupted while waiting for the server", cause);
    }
}
