package dev.agentstore.runtime.protocol;

/** A listener's place on a list. Closing it removes the listener. */
@FunctionalInterface
public interface Registration extends AutoCloseable {

    /** Removes the listener. Safe to call again. */
    @Override
    void close();
}
