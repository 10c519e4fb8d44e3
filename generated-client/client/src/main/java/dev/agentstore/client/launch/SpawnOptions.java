package dev.agentstore.client.launch;

import dev.agentstore.runtime.internal.call.Durations;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to start a server. Immutable. */
public final class SpawnOptions {
    final @Nullable Path bin;
    final @Nullable Path dataDir;
    final @Nullable Path config;
    final @Nullable Path cwd;
    final @Nullable String assumedRevision;
    final int port;
    final List<String> extraArgs;
    final Map<String, @Nullable String> env;
    final Duration readyTimeout;
    final Consumer<OutputLine> onOutput;
    final Consumer<ServerExit> onExit;

    private SpawnOptions(Builder builder) {
        bin = builder.bin;
        dataDir = builder.dataDir;
        config = builder.config;
        cwd = builder.cwd;
        assumedRevision = builder.assumedRevision;
        port = builder.port;
        extraArgs = List.copyOf(builder.extraArgs);
        env = Collections.unmodifiableMap(new LinkedHashMap<>(builder.env));
        readyTimeout = builder.readyTimeout;
        onOutput = builder.onOutput;
        onExit = builder.onExit;
    }

    /** A throwaway server on a free port. */
    public static SpawnOptions defaults() {
        return builder().build();
    }

    /** A builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts from these options. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.bin = bin;
        builder.dataDir = dataDir;
        builder.config = config;
        builder.cwd = cwd;
        builder.assumedRevision = assumedRevision;
        builder.port = port;
        builder.extraArgs.addAll(extraArgs);
        builder.env.putAll(env);
        builder.readyTimeout = readyTimeout;
        builder.onOutput = onOutput;
        builder.onExit = onExit;
        return builder;
    }

    /** Builds {@link SpawnOptions}. */
    public static final class Builder {
        private static final Set<String> MANAGED_FLAGS = Set.of("--host", "--port", "--data-dir", "--no-open");

        private @Nullable Path bin;
        private @Nullable Path dataDir;
        private @Nullable Path config;
        private @Nullable Path cwd;
        private @Nullable String assumedRevision;
        private int port;
        private final List<String> extraArgs = new ArrayList<>();
        private final Map<String, @Nullable String> env = new LinkedHashMap<>();
        private Duration readyTimeout = Duration.ofMinutes(2);
        private Consumer<OutputLine> onOutput = line -> {};
        private Consumer<ServerExit> onExit = exit -> {};

        private Builder() {}

        /**
         * Names the executable. The default is {@code AGENT_STORE_BIN}, or else {@code flowy-agent-store} on
         * {@code PATH}.
         *
         * @param bin the server's executable
         */
        public Builder bin(Path bin) {
            this.bin = Objects.requireNonNull(bin, "bin");
            return this;
        }

        /**
         * Keeps the server's data in a directory of yours, which is never deleted. Such a server shares the
         * user's configuration. The default is a temporary directory and a private copy of that configuration.
         *
         * @param dataDir the directory; only one server can use it at a time
         */
        public Builder dataDir(Path dataDir) {
            this.dataDir = Objects.requireNonNull(dataDir, "dataDir");
            return this;
        }

        /**
         * Runs the server on a private copy of this configuration, and of any {@code mcp.json} beside it.
         *
         * @param config a file to use in place of {@code ~/.agent-store/config.toml}
         */
        public Builder config(Path config) {
            this.config = Objects.requireNonNull(config, "config");
            return this;
        }

        /**
         * Sets the server's working directory. The default is this process's.
         *
         * @param cwd an existing directory
         */
        public Builder cwd(Path cwd) {
            this.cwd = Objects.requireNonNull(cwd, "cwd");
            return this;
        }

        /**
         * Sets the loopback port to listen on.
         *
         * @param port the port, or 0 (the default) for any free one
         */
        public Builder port(int port) {
            if (port < 0 || port > 65_535) {
                throw new IllegalArgumentException("port must be from 0 to 65535, not " + port);
            }
            this.port = port;
            return this;
        }

        /**
         * Adds command-line arguments, such as {@code --auth}. No shell sees them.
         *
         * @param args the arguments; not the host, port or data directory, which the launcher sets
         */
        public Builder extraArgs(String... args) {
            for (String arg : args) {
                String flag = arg.split("=", 2)[0];
                if (MANAGED_FLAGS.contains(flag)) {
                    throw new IllegalArgumentException("extraArgs cannot hold " + flag + ", which the launcher sets."
                            + " Use port(...) or dataDir(...); a spawned server always listens on loopback.");
                }
            }
            extraArgs.addAll(List.of(args));
            return this;
        }

        /**
         * Sets one environment variable, over those of this process.
         *
         * @param name the variable
         * @param value its value, or null to remove it
         */
        public Builder env(String name, @Nullable String value) {
            // Checked here because the JDK's own message would quote the value, which may be a secret.
            if (value != null && value.indexOf('\0') >= 0) {
                throw new IllegalArgumentException("The value of " + name + " holds a NUL character");
            }
            env.put(Objects.requireNonNull(name, "name"), value);
            return this;
        }

        /**
         * Limits the wait for the server to start listening.
         *
         * @param readyTimeout the limit; two minutes by default
         */
        public Builder readyTimeout(Duration readyTimeout) {
            this.readyTimeout = Durations.positive("readyTimeout", readyTimeout);
            return this;
        }

        /**
         * Receives every line that the server prints, one at a time. The server waits for a callback that
         * blocks, so hand slow work to another thread.
         *
         * @param onOutput the callback; what it throws is logged
         */
        public Builder onOutput(Consumer<OutputLine> onOutput) {
            this.onOutput = Objects.requireNonNull(onOutput, "onOutput");
            return this;
        }

        /**
         * Is told once when the server ends, for any reason. Nothing restarts it.
         *
         * @param onExit the callback; what it throws is logged
         */
        public Builder onExit(Consumer<ServerExit> onExit) {
            this.onExit = Objects.requireNonNull(onExit, "onExit");
            return this;
        }

        /** Accepts a server that announces this revision although the client does not know it. */
        public Builder assumeRevision(String revision) {
            this.assumedRevision = Objects.requireNonNull(revision, "revision");
            return this;
        }

        /** Makes the options. */
        public SpawnOptions build() {
            return new SpawnOptions(this);
        }
    }
}
