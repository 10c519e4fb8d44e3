package dev.agentstore.client.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Gives a server its own copy of a configuration. It still has the user's model providers, and what it changes
 * stays in the copy.
 */
final class PrivateConfig {
    /** Every revision looks for {@code .agent-store} here before it tries {@code HOME}, on any platform. */
    private static final String PROFILE = "USERPROFILE";
    /** Read from revision fp-13 on. */
    private static final String CONFIG = "AGENT_STORE_CONFIG";

    private static final String CONFIG_FILE = ".agent-store/config.toml";
    private static final String MCP_FILE = "mcp.json";

    private PrivateConfig() {}

    /** The file that a server would read in this environment. */
    static Path usersFile(Environment environment) {
        String named = environment.get(CONFIG);
        if (named != null) {
            return Path.of(named);
        }
        String home = Objects.requireNonNullElse(environment.get("HOME"), System.getProperty("user.home"));
        return Path.of(Objects.requireNonNullElse(environment.get(PROFILE), home), CONFIG_FILE);
    }

    static void install(Path source, Path profile, Environment environment) throws IOException {
        Path copy = profile.resolve(CONFIG_FILE);
        Files.createDirectories(copy.getParent());
        copyIfPresent(source, copy);
        copyIfPresent(source.resolveSibling(MCP_FILE), copy.resolveSibling(MCP_FILE));
        // Windows derives its per-user folders from the profile, and fails to look up one that is missing.
        Files.createDirectories(profile.resolve("AppData/Local"));
        Files.createDirectories(profile.resolve("AppData/Roaming"));
        environment.set(PROFILE, profile.toString());
        environment.set(CONFIG, copy.toString());
    }

    /** Copies the bytes alone, so that a read-only original gives a copy that the server can write. */
    private static void copyIfPresent(Path source, Path target) throws IOException {
        if (Files.exists(source)) {
            Files.write(target, Files.readAllBytes(source));
        }
    }
}
