package dev.agentstore.testkit.schema;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A document whose every {@code $ref} points into one table of definitions, so that no validator loads anything. */
final class LinkedDocument {
    private static final String DEFINITIONS = "#/definitions/";

    private static final Pattern NOT_RELATIVE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]*:|[/\\\\])");

    /** Opens a file by its path relative to the root document's folder. */
    interface Source {
        InputStream open(String name) throws IOException;
    }

    private final Source source;
    private final Map<String, JsonNode> files = new HashMap<>();
    private final Map<String, String> definitionNames = new HashMap<>();
    private final ObjectNode definitions = JsonNodeFactory.instance.objectNode();
    private final JsonNode root;

    LinkedDocument(String rootFile, Source source) {
        this.source = source;
        this.root = linkedCopy(file(rootFile), rootFile);
    }

    JsonNode root() {
        return root;
    }

    ObjectNode definitions() {
        return definitions;
    }

    /** Returns the definition that a node refers to, or the node itself if it is no reference. */
    JsonNode follow(JsonNode node) {
        JsonNode reference = node.path("$ref");
        return reference.isString() ? definitions.path(definitionName(reference)) : node;
    }

    static String definitionName(JsonNode reference) {
        return reference.asString().substring(DEFINITIONS.length());
    }

    private JsonNode linkedCopy(JsonNode node, String file) {
        JsonNode copy = node.deepCopy();
        if (copy instanceof ObjectNode object) {
            link(object, file);
        }
        return copy;
    }

    private void link(ObjectNode node, String file) {
        node.remove(Set.of("$id", "$schema", "definitions", "$defs"));
        if (node.path("$ref").isString()) {
            node.put("$ref", DEFINITIONS + define(node.path("$ref").asString(), file));
        }
        Subschemas.of(node).forEach(inner -> link(inner, file));
    }

    private String define(String reference, String from) {
        if (NOT_RELATIVE.matcher(decode(reference)).find()) {
            throw new IllegalArgumentException(from + ": $ref '" + reference + "' is not a relative file path");
        }
        String[] parts = reference.split("#", 2);
        String file = parts[0].isEmpty()
                ? from
                : Path.of(from)
                        .resolveSibling(decode(parts[0]))
                        .normalize()
                        .toString()
                        .replace('\\', '/');
        String pointer = parts.length == 2 ? decode(parts[1]) : "";
        String location = file + "#" + pointer;
        String known = definitionNames.get(location);
        if (known != null) {
            return known;
        }
        JsonNode target = file(file).at(pointer);
        if (target.isMissingNode()) {
            throw new IllegalArgumentException(from + ": $ref '" + reference + "' points to nothing");
        }
        String name = location.substring(location.lastIndexOf('/') + 1).replaceAll("\\W", "_");
        while (definitions.has(name)) {
            name += "_";
        }
        definitionNames.put(location, name);
        definitions.putNull(name); // Reserved first, because a type may refer to itself.
        definitions.set(name, linkedCopy(target, file));
        return name;
    }

    private JsonNode file(String name) {
        return files.computeIfAbsent(name, unused -> {
            try (InputStream in = source.open(name)) {
                return JsonMapper.shared().readTree(in);
            } catch (IOException | JacksonException e) {
                throw new IllegalArgumentException("Cannot read schema file " + name + ": " + e, e);
            }
        });
    }

    private static String decode(String uriPart) {
        return URLDecoder.decode(uriPart.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
