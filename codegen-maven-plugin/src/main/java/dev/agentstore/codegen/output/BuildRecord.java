package dev.agentstore.codegen.output;

import dev.agentstore.codegen.load.SchemaLimits;
import dev.agentstore.codegen.load.SchemaSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What the last run read and wrote, so that a run with nothing to do can say so without parsing the schema.
 *
 * @param fingerprint covers the settings, the bytes of every input, and the size and time of every output
 */
public record BuildRecord(String fingerprint, List<String> inputs, List<String> outputs) {
    /** Stands for a run that never was. */
    private static final BuildRecord NONE = new BuildRecord("", List.of(), List.of());

    /** Describes a run that has just written its outputs below {@code root}. */
    public static BuildRecord of(String settings, Map<String, byte[]> inputs, Path root, List<String> outputs)
            throws IOException {
        MessageDigest digest = sha256();
        add(digest, settings);
        inputs.forEach((name, content) -> {
            add(digest, name + ":" + content.length);
            digest.update(content);
        });
        for (String output : outputs) {
            BasicFileAttributes file = Files.readAttributes(root.resolve(output), BasicFileAttributes.class);
            add(digest, output);
            add(digest, Long.toString(file.size()));
            add(digest, Long.toString(file.lastModifiedTime().toMillis()));
        }
        return new BuildRecord(HexFormat.of().formatHex(digest.digest()), List.copyOf(inputs.keySet()), outputs);
    }

    /** Reads a record. One that is missing or damaged only costs a full run. */
    public static BuildRecord read(Path file) {
        List<String> lines;
        try {
            lines = Files.readAllLines(file);
        } catch (IOException e) {
            return NONE;
        }
        int gap = lines.indexOf("");
        return gap < 1
                ? NONE
                : new BuildRecord(lines.get(0), lines.subList(1, gap), lines.subList(gap + 1, lines.size()));
    }

    /** Saves this record as lines: the fingerprint, the inputs, an empty line and the outputs. */
    public void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(fingerprint));
        lines.addAll(inputs);
        lines.add("");
        lines.addAll(outputs);
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Files.write(file, lines);
    }

    /** Tells whether a run with these settings would read the same bytes and find its outputs untouched. */
    public boolean isCurrent(String settings, SchemaSource source, Path root) {
        try {
            Map<String, byte[]> contents = new LinkedHashMap<>();
            for (String name : inputs) {
                try (InputStream in = source.open(name)) {
                    contents.put(name, in.readNBytes(SchemaLimits.MAX_BYTES + 1));
                }
            }
            return fingerprint.equals(of(settings, contents, root, outputs).fingerprint);
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    private static void add(MessageDigest digest, String text) {
        digest.update(text.getBytes(StandardCharsets.UTF_8));
        digest.update((byte) 0);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
