package dev.agentstore.client.launch;

import dev.agentstore.client.launch.OutputLine.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** Reads a server's two pipes for as long as it lives, because a full pipe would stall it. */
final class ServerOutput {
    private static final int TAIL_LINES = 50;
    private static final int MAX_LINE_CHARS = 16_384;
    /** Bounded, because a descendant may hold the pipes open. */
    private static final Duration LAST_WORDS = Duration.ofSeconds(2);

    private final Consumer<OutputLine> listener;
    private final CompletableFuture<Readiness> readiness = new CompletableFuture<>();
    private final CountDownLatch openPipes = new CountDownLatch(2);
    private final Deque<String> stderrTail = new ArrayDeque<>();
    private final Object delivery = new Object();

    private ServerOutput(Consumer<OutputLine> listener) {
        this.listener = listener;
    }

    static ServerOutput drain(Process process, Consumer<OutputLine> listener) {
        ServerOutput output = new ServerOutput(listener);
        Daemons.start("stdout", process, () -> output.read(process.getInputStream(), Source.STDOUT));
        Daemons.start("stderr", process, () -> output.read(process.getErrorStream(), Source.STDERR));
        return output;
    }

    /** Fails with an {@link IllegalArgumentException} if the readiness line is malformed. */
    CompletableFuture<Readiness> readiness() {
        return readiness;
    }

    /** Gives what a dead server left in its pipes the time to arrive. */
    void awaitEnd() {
        Polling.until(LAST_WORDS, () -> openPipes.getCount() == 0);
    }

    List<String> stderrTail() {
        synchronized (stderrTail) {
            return List.copyOf(stderrTail);
        }
    }

    // Not BufferedReader.readLine, which would hold a line of any length in memory.
    private void read(InputStream pipe, Source source) {
        StringBuilder line = new StringBuilder();
        char[] buffer = new char[8192];
        try (Reader reader = new InputStreamReader(pipe, StandardCharsets.UTF_8)) {
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    char c = buffer[i];
                    if (c == '\n' || (line.length() >= MAX_LINE_CHARS && !Character.isLowSurrogate(c))) {
                        accept(source, line.toString());
                        line.setLength(0);
                    }
                    if (c != '\n' && c != '\r') {
                        line.append(c);
                    }
                }
            }
        } catch (IOException e) {
            log(Level.DEBUG, "The server's " + source + " broke off", e);
        } finally {
            if (!line.isEmpty()) {
                accept(source, line.toString());
            }
            openPipes.countDown();
        }
    }

    private void accept(Source source, String text) {
        if (source == Source.STDERR) {
            remember(text);
        } else if (!readiness.isDone()) {
            lookForReadiness(text);
        }
        synchronized (delivery) {
            try {
                listener.accept(new OutputLine(source, text));
            } catch (RuntimeException | Error e) {
                log(Level.WARNING, "The onOutput callback failed", e);
            }
        }
    }

    private void remember(String text) {
        if (text.isBlank()) {
            return;
        }
        synchronized (stderrTail) {
            if (stderrTail.size() == TAIL_LINES) {
                stderrTail.removeFirst();
            }
            stderrTail.addLast(text);
        }
    }

    private void lookForReadiness(String text) {
        try {
            Readiness announced = ReadinessLine.parse(text);
            if (announced != null) {
                readiness.complete(announced);
            }
        } catch (IllegalArgumentException e) {
            readiness.completeExceptionally(e);
        }
    }

    private static void log(Level level, String message, Throwable cause) {
        System.getLogger(ServerOutput.class.getName()).log(level, message, cause);
    }
}
