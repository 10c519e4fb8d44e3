package dev.agentstore.codegen.output;

import dev.agentstore.codegen.emit.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A source root that may hold the user's files beside ours. Ours are known by their first line. */
public final class OutputDirectory {
    private final Path root;

    /** Works in the given source root, which need not exist. */
    public OutputDirectory(Path root) {
        this.root = root;
    }

    /** How many files an update wrote and deleted. */
    public record Changes(int written, int deleted) {}

    /**
     * Writes the files that differ, and deletes generated files that are no longer wanted.
     *
     * @param earlier the paths of an earlier run, which may have been in another package
     * @throws IOException also if a file that we did not write is in the way; nothing has been changed then
     */
    public Changes update(List<SourceFile> files, Collection<String> earlier) throws IOException {
        Map<Path, byte[]> changed = new LinkedHashMap<>();
        Set<String> wanted = new HashSet<>();
        for (SourceFile file : files) {
            Path path = root.resolve(file.path());
            byte[] content = file.text().getBytes(StandardCharsets.US_ASCII);
            wanted.add(file.path());
            if (!Files.exists(path)) {
                changed.put(path, content);
            } else if (!Arrays.equals(Files.readAllBytes(path), content)) {
                if (!isOurs(path) && Files.size(path) > 0) {
                    throw new IOException(path + " was not written by this plugin, and a generated file needs its"
                            + " place. Move it, or choose another packageName or outputDirectory.");
                }
                changed.put(path, content);
            }
        }
        // Before writing, because on some file systems a renamed type's old file is its new one.
        int deleted = deleteStale(wanted, earlier);
        for (Map.Entry<Path, byte[]> file : changed.entrySet()) {
            Path directory = Objects.requireNonNull(file.getKey().getParent());
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            Files.write(file.getKey(), file.getValue());
        }
        return new Changes(changed.size(), deleted);
    }

    private int deleteStale(Set<String> wanted, Collection<String> earlier) throws IOException {
        Set<String> directories = Stream.concat(wanted.stream(), earlier.stream())
                .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
        int deleted = 0;
        for (String directory : directories) {
            for (Path file : list(root.resolve(directory))) {
                if (!wanted.contains(directory + file.getFileName()) && isOurs(file)) {
                    Files.delete(file);
                    deleted++;
                }
            }
        }
        return deleted;
    }

    private static List<Path> list(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }

    /** Ignores case and the line end, which a checkout on another system may have changed. */
    private static boolean isOurs(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        String header = SourceFile.header(String.valueOf(file.getFileName())).strip();
        try (InputStream in = Files.newInputStream(file)) {
            return header.equalsIgnoreCase(new String(in.readNBytes(header.length()), StandardCharsets.US_ASCII));
        }
    }
}
