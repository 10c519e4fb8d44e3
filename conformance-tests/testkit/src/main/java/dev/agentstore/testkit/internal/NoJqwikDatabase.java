package dev.agentstore.testkit.internal;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * The kit brings jqwik's test engine, which writes a file into the working directory on every run, even one without a
 * property. A {@code junit-platform.properties} in the kit would clash with the user's own, so JUnit loads this.
 */
public final class NoJqwikDatabase implements LauncherDiscoveryListener {
    private static final String DATABASE = "jqwik.database";

    /** Announces the change on every run. Held here, because a logger that nobody holds forgets its level. */
    private static final Logger ANNOUNCER = Logger.getLogger("net.jqwik.engine.JqwikConfiguration");

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        if (request.getConfigurationParameters().get(DATABASE).isEmpty()) {
            System.setProperty(DATABASE, "");
            ANNOUNCER.setLevel(Level.WARNING);
        }
    }
}
