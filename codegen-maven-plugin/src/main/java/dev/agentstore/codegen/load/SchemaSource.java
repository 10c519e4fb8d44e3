package dev.agentstore.codegen.load;

import dev.agentstore.schema.BundledSchema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Where a schema's files come from. Files are named relative to the root document, with forward slashes. */
public sealed interface SchemaSource {
    /** Returns the schema that ships with the plugin. */
    static SchemaSource bundled() {
        return new Bundled();
    }

    /** Returns the schema whose root document is the given file. */
    static SchemaSource of(Path root) {
        return new OnDisk(root.toAbsolutePath().normalize());
    }

    /** Returns the name of the root document. */
    String rootName();

    /** Returns how a file is shown in messages. */
    String displayName(String name);

    /** Opens a file. */
    InputStream open(String name) throws IOException;

    /** The files in the schema jar. */
    record Bundled() implements SchemaSource {
        @Override
        public String rootName() {
            return BundledSchema.ROOT;
        }

        @Override
        public String displayName(String name) {
            return name;
        }

        @Override
        public InputStream open(String name) throws IOException {
            if (!BundledSchema.files().contains(name)) {
                throw new NoSuchFileException(name);
            }
            return BundledSchema.open(name);
        }
    }

    /** A root document on disk, and the files around it. */
    record OnDisk(Path root) implements SchemaSource {
        @Override
        public String rootName() {
            return String.valueOf(root.getFileName());
        }

        @Override
        public String displayName(String name) {
            return root.resolveSibling(name).normalize().toString();
        }

        @Override
        public InputStream open(String name) throws IOException {
            Path file = root.resolveSibling(name);
            // Reading a pipe or a device could block for ever.
            if (!Files.isRegularFile(file)) {
                throw new NoSuchFileException(file.toString());
            }
            return Files.newInputStream(file);
        }
    }
}
