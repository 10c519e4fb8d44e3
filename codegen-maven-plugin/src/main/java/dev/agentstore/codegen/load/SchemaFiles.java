package dev.agentstore.codegen.load;

import dev.agentstore.codegen.problem.Location;
import dev.agentstore.codegen.problem.Problems;
import dev.agentstore.codegen.problem.SchemaException;
import dev.agentstore.codegen.problem.Spelling;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The root document and every file that it leads to. A reference only ever opens a file, never a connection. */
public final class SchemaFiles {
    private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:.*|[/\\\\].*", Pattern.DOTALL);

    /** Keywords that hold nothing to generate from. In their sample data {@code $ref} is only a member name. */
    private static final Set<String> DATA =
            Set.of("const", "default", "enum", "example", "examples", "examplePairings", "errors", "links", "tags");

    /** Keywords whose members are named by the schema's author. */
    private static final Set<String> NAMED =
            Set.of("properties", "definitions", "$defs", "schemas", "contentDescriptors");

    private final SchemaSource source;
    private final Problems problems;
    private final Map<String, Optional<Node>> files = new LinkedHashMap<>();
    private final Map<String, byte[]> contents = new LinkedHashMap<>();
    private final Map<Node, Optional<Node>> targets = new HashMap<>();
    private final Deque<Node> unsearched = new ArrayDeque<>();
    private int bytesLeft = SchemaLimits.MAX_BYTES;

    private SchemaFiles(SchemaSource source, Problems problems) {
        this.source = source;
        this.problems = problems;
    }

    /**
     * Reads a schema's files.
     *
     * @throws SchemaException if the root document cannot be read, or the files are too large
     */
    public static SchemaFiles load(SchemaSource source, Problems problems) {
        SchemaFiles loaded = new SchemaFiles(source, problems);
        loaded.file(source.rootName(), new Location(source.displayName(source.rootName()), 1, ""));
        while (!loaded.unsearched.isEmpty()) {
            loaded.followReferences(loaded.unsearched.remove(), false);
        }
        return loaded;
    }

    /** Returns the root document. */
    public Node root() {
        return files.getOrDefault(source.rootName(), Optional.empty()).orElseThrow(problems::toException);
    }

    /** Returns every readable file, the root document first. */
    public List<Node> all() {
        return files.values().stream().flatMap(Optional::stream).toList();
    }

    /** Returns the bytes that were read, by file name. */
    public Map<String, byte[]> contents() {
        return Collections.unmodifiableMap(contents);
    }

    /** Returns what the value of a {@code $ref} points to, or reports why there is no such thing. */
    public @Nullable Node target(Node reference) {
        return targets.computeIfAbsent(reference, this::find).orElse(null);
    }

    /** Returns the object that a node stands for: itself, or the end of its chain of references. */
    public @Nullable Node dereference(Node node) {
        Node current = node;
        for (int hops = 0; current != null && hops < SchemaLimits.MAX_DEPTH; hops++) {
            Node reference = current.get("$ref");
            if (reference == null) {
                return current;
            }
            current = target(reference);
        }
        if (current != null) {
            node.report("This chain of references never reaches anything but another reference.");
        }
        return null;
    }

    private void followReferences(Node node, boolean namedMembers) {
        for (Node child : node.children()) {
            String key = child.key();
            if (namedMembers) {
                followReferences(child, false);
            } else if (key.equals("$ref")) {
                target(child);
            } else if (!DATA.contains(key) && (!key.startsWith("x-") || key.equals("x-notifications"))) {
                followReferences(child, NAMED.contains(key));
            }
        }
    }

    private Optional<Node> find(Node reference) {
        if (!reference.json().isString()) {
            reference.report("\"$ref\" must be a string.");
            return Optional.empty();
        }
        String[] parts = reference.text().split("#", 2);
        try {
            String path = decode(parts[0]);
            if (NOT_RELATIVE.matcher(path).matches()) {
                reference.report("\"" + reference.text() + "\" is not a relative path, and nothing is ever fetched."
                        + " Save a copy beside the schema and refer to that.");
                return Optional.empty();
            }
            String name = path.isEmpty() ? reference.fileName() : sibling(reference.fileName(), path);
            String pointer = parts.length == 1 ? "" : decode(parts[1]);
            return file(name, reference.location()).map(file -> descend(file, pointer, reference));
        } catch (IllegalArgumentException e) {
            reference.report("\"" + reference.text() + "\" is not a usable reference: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static String decode(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private static String sibling(String file, String path) {
        return Path.of(file).resolveSibling(path).normalize().toString().replace(File.separatorChar, '/');
    }

    private static @Nullable Node descend(Node file, String pointer, Node reference) {
        if (!pointer.isEmpty() && !pointer.startsWith("/")) {
            reference.report("\"#" + pointer + "\" is not a JSON pointer such as \"#/definitions/Name\".");
            return null;
        }
        Node node = file;
        String[] steps = pointer.split("/", -1);
        for (int i = 1; i < steps.length; i++) {
            String step = steps[i].replace("~1", "/").replace("~0", "~");
            Node next = node.get(step);
            if (next == null) {
                List<String> present = node.children().stream().map(Node::key).toList();
                reference.report("\"" + reference.text() + "\" leads nowhere: there is no \"" + step + "\"."
                        + Spelling.hint(step, present));
                return null;
            }
            node = next;
        }
        return node;
    }

    private Optional<Node> file(String name, Location wantedAt) {
        return files.computeIfAbsent(name, unused -> Optional.ofNullable(read(name, wantedAt)));
    }

    private @Nullable Node read(String name, Location wantedAt) {
        String displayName = source.displayName(name);
        byte[] content;
        try (InputStream in = source.open(name)) {
            content = in.readNBytes(bytesLeft + 1);
        } catch (NoSuchFileException e) {
            problems.add(wantedAt, "There is no file " + displayName + ".");
            return null;
        } catch (IOException e) {
            problems.add(wantedAt, "Cannot read " + displayName + ": " + e);
            return null;
        }
        bytesLeft -= content.length;
        if (bytesLeft < 0) {
            throw new SchemaException(
                    new Location(displayName, 1, ""),
                    "This file takes the schema past its limit of " + (SchemaLimits.MAX_BYTES >> 20) + " MiB.");
        }
        contents.put(name, content);
        Node file = NodeParser.parse(new Node.Origin(name, displayName, problems), content);
        if (file != null) {
            unsearched.add(file);
        }
        return file;
    }
}
