package dev.agentstore.client.internal.poll;

/** Pauses that double from a tenth of a second to two seconds, and never pass a deadline. */
public final class Pauses {
    private static final long LONGEST_MILLIS = 2_000;

    private final Deadline deadline;
    private long nextMillis = 100;

    /** Starts with the shortest pause. */
    public Pauses(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Sleeps for the next pause. */
    public void pause() throws InterruptedException {
        Thread.sleep(Math.min(nextMillis, deadline.callTimeout().toMillis()));
        nextMillis = Math.min(nextMillis * 2, LONGEST_MILLIS);
    }
}
