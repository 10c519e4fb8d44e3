package dev.agentstore.client.launch;

import dev.agentstore.client.launch.LaunchException.Reason;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Owns what one launch creates, the process tree and the temporary directory, until it is closed or the JVM exits. */
final class ServerProcess implements AutoCloseable {
    private final Thread exitHook = new Thread(this::release, "agent-store-server-cleanup");
    private @Nullable PrivateDirectory temporary;
    private @Nullable ProcessTree tree;
    private volatile boolean closing;

    /** A child that has just been started. */
    record Started(
            Path bin,
            Path dataDir,
            Process process,
            ProcessTree tree,
            ServerOutput output,
            CompletableFuture<ServerExit> exited) {}

    /** Synchronized with the exit hook, so that a JVM that exits in mid-launch still cleans up. */
    synchronized Started start(SpawnOptions options) throws IOException {
        ProcessBuilder builder = new ProcessBuilder();
        Environment environment = new Environment(builder.environment());
        options.env.forEach(environment::set);
        Path bin = ServerBinary.resolve(options.bin, environment);
        if (options.cwd != null) {
            if (!Files.isDirectory(options.cwd)) {
                throw new LaunchException(
                        Reason.START_FAILED, "The cwd option names " + options.cwd + ", which is not a directory.");
            }
            builder.directory(options.cwd.toFile());
        }
        if (options.config != null && !Files.isRegularFile(options.config)) {
            throw new LaunchException(
                    Reason.START_FAILED, "The config option names " + options.config + ", which is not a file.");
        }

        Runtime.getRuntime().addShutdownHook(exitHook);
        Path dataDir = options.dataDir != null
                ? options.dataDir.toAbsolutePath()
                : Files.createDirectory(temporary().resolve("data"));
        if (options.config != null || options.dataDir == null) {
            Path source = options.config != null ? options.config : PrivateConfig.usersFile(environment);
            PrivateConfig.install(source, temporary().resolve("profile"), environment);
        }

        Process process = builder.command(CommandLine.of(bin, dataDir, options, environment.isWindows()))
                .start();
        tree = new ProcessTree(process);
        ServerOutput output = ServerOutput.drain(process, options.onOutput);
        Started child = new Started(bin, dataDir, process, tree, output, new CompletableFuture<>());
        Daemons.start("exit", process, () -> reportExit(child, options.onExit));
        process.getOutputStream().close();
        return child;
    }

    private void reportExit(Started child, Consumer<ServerExit> onExit) {
        ServerExit exit = new ServerExit(child.tree().awaitExit(), closing);
        child.exited().complete(exit);
        try {
            onExit.accept(exit);
        } catch (RuntimeException e) {
            System.getLogger(ServerProcess.class.getName()).log(Level.WARNING, "The onExit callback failed", e);
        }
    }

    private Path temporary() throws IOException {
        if (temporary == null) {
            temporary = PrivateDirectory.create();
        }
        return temporary.path();
    }

    @Override
    public void close() {
        release();
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException exiting) {
            // Hooks cannot be removed once the JVM is exiting, and this one now has nothing left to do.
        }
    }

    private synchronized void release() {
        if (closing) {
            return;
        }
        closing = true;
        if (tree != null) {
            tree.stop();
        }
        if (temporary != null) {
            temporary.delete();
        }
    }
}
