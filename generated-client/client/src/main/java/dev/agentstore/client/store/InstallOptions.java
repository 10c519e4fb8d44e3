package dev.agentstore.client.store;

import dev.agentstore.runtime.internal.call.Durations;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** How to install or update an item. Immutable. To abandon a wait, interrupt the thread. */
public final class InstallOptions {
    private final boolean waitForReady;
    private final Duration readyTimeout;
    private final Consumer<InstallProgress> onProgress;

    private InstallOptions(Builder builder) {
        waitForReady = builder.waitForReady;
        readyTimeout = builder.readyTimeout;
        onProgress = builder.onProgress;
    }

    /** Waits up to 30 seconds for the item to become usable. */
    public static InstallOptions defaults() {
        return builder().build();
    }

    /** A builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    boolean waitForReady() {
        return waitForReady;
    }

    Duration readyTimeout() {
        return readyTimeout;
    }

    void report(InstallProgress.Stage stage, List<UnreadyComponent> unready) {
        try {
            onProgress.accept(new InstallProgress(stage, unready));
        } catch (RuntimeException e) {
            System.getLogger(InstallOptions.class.getName()).log(Level.WARNING, "The onProgress callback failed", e);
        }
    }

    /** Builds {@link InstallOptions}. */
    public static final class Builder {
        private boolean waitForReady = true;
        private Duration readyTimeout = Duration.ofSeconds(30);
        private Consumer<InstallProgress> onProgress = progress -> {};

        private Builder() {}

        /** With false, returns once the item is installed, and neither enables nor probes its connectors. */
        public Builder waitForReady(boolean waitForReady) {
            this.waitForReady = waitForReady;
            return this;
        }

        /** Limits the wait that follows the install. Running out of time does not undo the install. */
        public Builder readyTimeout(Duration readyTimeout) {
            this.readyTimeout = Durations.positive("readyTimeout", readyTimeout);
            return this;
        }

        /** Is told of each step, on the calling thread. What it throws is logged. */
        public Builder onProgress(Consumer<InstallProgress> onProgress) {
            this.onProgress = Objects.requireNonNull(onProgress, "onProgress");
            return this;
        }

        /** Makes the options. */
        public InstallOptions build() {
            return new InstallOptions(this);
        }
    }
}
