package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.engine.Connections;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The fake as a program, so that code which launches the real server runs unchanged where there is none. */
public final class FakeServerProcess {
    private static final String USAGE = "Arguments: [--host 127.0.0.1] [--port N] [--data-dir DIR] [--no-open] [--auth]"
            + " [--token TOKEN] [--revision REVISION] [--announce-revision TEXT] [--schema FILE]";

    private FakeServerProcess() {}

    /**
     * Starts a fake, prints the readiness line, and serves until the process is ended. It takes the real server's
     * {@code --host}, {@code --port}, {@code --data-dir}, {@code --no-open} and {@code --auth}, and these settings of
     * {@link FakeAppServer.Builder}: {@code --revision}, {@code --announce-revision}, {@code --schema} and
     * {@code --token}. It listens on loopback only and writes nothing to the data directory.
     *
     * @param args the command line
     */
    public static void main(String[] args) {
        try {
            System.out.println(start(args));
        } catch (IllegalArgumentException | UncheckedIOException e) {
            System.err.println(e.getMessage());
            System.err.println(USAGE);
            System.exit(2);
        }
    }

    /**
     * Writes a script that runs {@link #main} on this JVM with this test kit: a {@code .cmd} file on Windows, a shell
     * script elsewhere. Give it to the launcher as its binary, or put it in {@code AGENT_STORE_BIN}.
     *
     * @param directory where to write; it is created if need be
     * @param arguments passed to every launch, such as {@code "--revision", "fp-1"}
     * @return the script
     */
    public static Path writeLauncher(Path directory, String... arguments) {
        try {
            return LauncherScript.write(directory, List.of(arguments));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the fake server's launcher to " + directory, e);
        }
    }

    /** Returns the readiness line. The web server's threads keep the process alive. */
    private static String start(String[] args) {
        Deque<String> words = new ArrayDeque<>();
        Arrays.stream(args).forEach(arg -> Collections.addAll(words, arg.split("=", arg.startsWith("--") ? 2 : 1)));
        FakeAppServer.Builder builder = FakeAppServer.builder();
        boolean authWanted = false;
        boolean hasToken = false;
        while (!words.isEmpty()) {
            String option = words.removeFirst();
            switch (option) {
                case "--no-open" -> {}
                case "--auth" -> authWanted = true;
                case "--data-dir" -> value(option, words);
                case "--host" -> requireLoopback(value(option, words));
                case "--port" -> builder.port(Integer.parseInt(value(option, words)));
                case "--revision" -> builder.revision(value(option, words));
                case "--announce-revision" -> builder.announceRevision(value(option, words));
                case "--schema" -> builder.schema(Path.of(value(option, words)));
                case "--token" -> {
                    builder.token(value(option, words));
                    hasToken = true;
                }
                default -> throw new IllegalArgumentException("Unknown argument " + option);
            }
        }
        if (authWanted && !hasToken) {
            throw new IllegalArgumentException("The fake has no login, so --auth needs --token");
        }
        FakeAppServer server = builder.start();
        URI url = server.httpUrl();
        return Json.write(Json.object(
                "agent_store", "listening",
                "auth", hasToken ? "required" : "disabled-local",
                "host", url.getHost(),
                "port", url.getPort(),
                "protocol_version", server.revision(),
                "url", url.resolve("/").toString(),
                "version", Connections.SERVER_VERSION));
    }

    private static String value(String option, Deque<String> words) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return words.removeFirst();
    }

    private static void requireLoopback(String host) {
        if (!host.equals("127.0.0.1") && !host.equals("localhost")) {
            throw new IllegalArgumentException("The fake listens on 127.0.0.1 only, not on " + host);
        }
    }
}
