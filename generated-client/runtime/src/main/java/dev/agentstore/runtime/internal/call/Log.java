package dev.agentstore.runtime.internal.call;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** The runtime's logger. Loaded on first use, so that a healthy start-up does not pay for logging. */
public final class Log {
    private static final System.Logger LOGGER = System.getLogger("dev.agentstore.runtime");

    private Log() {}

    public static void warn(String message, @Nullable Throwable cause) {
        LOGGER.log(Level.WARNING, message, cause);
    }

    public static void debug(String message, Throwable cause) {
        LOGGER.log(Level.DEBUG, message, cause);
    }
}
