package dev.agentstore.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A process that is spoken to in lines. One that hangs is ended, which fails the read that waits for it. */
public final class Child implements AutoCloseable {
    private static final int LONGEST_LIFE_MINUTES = 5;

    private final String name;
    private final Process process;
    private final BufferedReader output;

    public Child(String name, List<String> command) throws IOException {
        this.name = name;
        process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
        output = process.inputReader(UTF_8);
        CompletableFuture.delayedExecutor(LONGEST_LIFE_MINUTES, MINUTES).execute(process::destroyForcibly);
    }

    public String readLine() throws IOException {
        String line = output.readLine();
        if (line == null) {
            throw new IOException(name + " ended without an answer");
        }
        return line;
    }

    public String ask(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return readLine();
    }

    /** The processor time that all its threads have had so far. */
    public Duration cpu() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Waits for it to end by itself. */
    public void awaitExit() throws InterruptedException {
        process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
