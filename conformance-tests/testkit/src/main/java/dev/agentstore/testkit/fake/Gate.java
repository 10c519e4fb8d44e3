package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.support.Latch;

/** Holds something up in the fake until the test releases it, so that no test has to guess at timing. */
public final class Gate implements AutoCloseable {
    private final Latch latch;

    Gate(Latch latch) {
        this.latch = latch;
    }

    /** Lets through what is waiting, and all that comes later. */
    public void release() {
        latch.release();
    }

    /** The same as {@link #release()}. */
    @Override
    public void close() {
        release();
    }
}
