package dev.agentstore.runtime.protocol;

import java.lang.System.Logger.Level;
import java.util.function.Consumer;

/**
 * Takes notifications in order, and hears where some are missing. A lambda leaves that news to the log.
 *
 * @param <N> what it takes
 */
@FunctionalInterface
public interface NotificationListener<N> extends Consumer<N> {

    /** Notifications are missing here: this listener's queue was full, or they could not be read. */
    default void onOverflow(long dropped) {
        System.getLogger(NotificationListener.class.getName())
                .log(
                        Level.WARNING,
                        "A listener lost " + dropped
                                + " notifications: they were unreadable, or it fell behind by more than maxQueuedEvents");
    }
}
