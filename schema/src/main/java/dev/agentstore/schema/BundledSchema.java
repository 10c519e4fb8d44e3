package dev.agentstore.schema;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The OpenRPC document that describes every known revision of the protocol, and the files that it refers to. */
public final class BundledSchema {
    /** The name of the root document. */
    public static final String ROOT = "app-server.openrpc.json";

    private static final List<String> FILES = List.of(
            ROOT,
            "types/agents.json",
            "types/common.json",
            "types/config.json",
            "types/connection.json",
            "types/connectors.json",
            "types/conversation-events.json",
            "types/conversations.json",
            "types/exports.json",
            "types/imports.json",
            "types/installs.json",
            "types/markets.json",
            "types/run-events.json",
            "types/run-steps.json",
            "types/runs.json",
            "types/skills.json",
            "types/store.json",
            "types/workspaces.json");

    private BundledSchema() {}

    /**
     * Lists the schema's files.
     *
     * @return their names, relative to the root document's directory and with the root document first
     */
    public static List<String> files() {
        return FILES;
    }

    /**
     * Opens one of the schema's files.
     *
     * @param name one of {@link #files()}
     * @return its JSON in UTF-8, which the caller closes
     * @throws IllegalArgumentException if the schema has no such file
     */
    public static InputStream open(String name) {
        if (!FILES.contains(name)) {
            throw new IllegalArgumentException("The bundled schema has no file " + name + "; it has " + FILES);
        }
        return resource(name);
    }

    /**
     * Opens the draft-7 schema that checks an OpenRPC document and our extensions to it. It refers to nothing outside
     * itself, and its {@code #/definitions/typesFile} checks a file of types.
     *
     * @return its JSON in UTF-8, which the caller closes
     */
    public static InputStream metaSchema() {
        return resource("meta-schema.json");
    }

    /**
     * Writes the schema's files into a directory, to be edited there. No file is ever overwritten.
     *
     * @param directory where to write them; created if need be
     * @return the root document's path
     * @throws FileAlreadyExistsException if a file is there with other content, in which case nothing is written
     * @throws IOException if a file cannot be read or written
     */
    public static Path copyTo(Path directory) throws IOException {
        List<String> missing = new ArrayList<>();
        List<String> edited = new ArrayList<>();
        for (String name : FILES) {
            Path file = directory.resolve(name);
            if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
                missing.add(name);
            } else if (!text(Files.readAllBytes(file)).equals(text(bytes(name)))) {
                edited.add(name);
            }
        }
        if (!edited.isEmpty()) {
            throw new FileAlreadyExistsException(
                    directory.toString(), null, "already holds a different " + String.join(", ", edited));
        }
        for (String name : missing) {
            Path file = directory.resolve(name).toAbsolutePath();
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            try (InputStream content = open(name)) {
                Files.copy(content, file);
            }
        }
        return directory.resolve(ROOT);
    }

    /** Line ends and a byte order mark are the work of an editor or a checkout, not an edit. */
    private static String text(byte[] content) {
        return new String(content, StandardCharsets.UTF_8).replace("\r\n", "\n").replace("\uFEFF", "");
    }

    private static byte[] bytes(String name) throws IOException {
        try (InputStream content = open(name)) {
            return content.readAllBytes();
        }
    }

    private static InputStream resource(String name) {
        return Objects.requireNonNull(BundledSchema.class.getResourceAsStream(name), name + " is missing from the jar");
    }
}
