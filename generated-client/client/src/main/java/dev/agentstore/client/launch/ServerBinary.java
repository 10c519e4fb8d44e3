package dev.agentstore.client.launch;

import dev.agentstore.client.launch.LaunchException.Reason;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the server's executable. A location that someone named is final: if it is wrong, no other is tried. */
final class ServerBinary {
    private static final String VARIABLE = "AGENT_STORE_BIN";

    private ServerBinary() {}

    static Path resolve(@Nullable Path bin, Environment environment) {
        if (bin != null) {
            return requireExecutable(bin, "The bin option");
        }
        String named = environment.get(VARIABLE);
        if (named != null) {
            Path path = toPath(named);
            if (path == null) {
                throw new LaunchException(Reason.BINARY_NOT_FOUND, VARIABLE + " is not a valid path: " + named);
            }
            return requireExecutable(path, VARIABLE);
        }
        return searchPath(environment);
    }

    private static Path requireExecutable(Path path, String origin) {
        Path file = path.toAbsolutePath();
        if (!Files.isRegularFile(file)) {
            String fault = Files.isDirectory(file) ? "is a directory, not the executable" : "does not exist";
            throw new LaunchException(Reason.BINARY_NOT_FOUND, origin + " names " + file + ", which " + fault + ".");
        }
        if (!Files.isExecutable(file)) {
            throw new LaunchException(
                    Reason.BINARY_NOT_FOUND, origin + " names " + file + ", which is not executable.");
        }
        return file;
    }

    private static Path searchPath(Environment environment) {
        String name = environment.isWindows() ? "flowy-agent-store.exe" : "flowy-agent-store";
        String entries = Objects.requireNonNullElse(environment.get("PATH"), "");
        for (String entry : entries.split(environment.isWindows() ? ";" : ":", -1)) {
            Path directory = toPath(entry);
            // A relative entry would run whatever lies in the current directory.
            if (directory != null && directory.isAbsolute()) {
                Path file = directory.resolve(name);
                if (Files.isRegularFile(file) && Files.isExecutable(file)) {
                    return file;
                }
            }
        }
        throw new LaunchException(
                Reason.BINARY_NOT_FOUND,
                "No App Server found: " + name + " is not on PATH. Set " + VARIABLE
                        + " to its executable, or pass SpawnOptions.builder().bin(path)."
                        + " To use a server that is already running, call AgentStore.connect.");
    }

    /** Windows users often quote a path inside a variable. */
    private static @Nullable Path toPath(String text) {
        boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        try {
            return Path.of(quoted ? text.substring(1, text.length() - 1) : text);
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
