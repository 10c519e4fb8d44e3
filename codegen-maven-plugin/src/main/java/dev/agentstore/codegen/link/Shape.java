package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * All that a schema asks of a value, with {@code $ref} and {@code allOf} spread out.
 *
 * @param origin the schema as it was written
 * @param parts the schemas that a value must all meet; what is referred to comes before what refers to it
 * @param choices the {@code oneOf} and {@code anyOf} arrays of which no branch is chosen yet
 * @param declaredTypes the types that every {@code type} keyword allows; null if there is no such keyword
 */
record Shape(
        Node origin,
        List<Node> parts,
        List<Node> choices,
        @Nullable Set<JsonType> declaredTypes,
        boolean nullable) {
    private static final List<String> DEFINING =
            List.of("properties", "required", "additionalProperties", "enum", "x-known-values");

    /** Shapes with the same identity are one Java type, however they are reached. */
    record Identity(List<Node> sources, Set<JsonType> types) {}

    Identity identity() {
        List<Node> sources = new ArrayList<>();
        for (Node part : parts) {
            if (DEFINING.stream().anyMatch(part::has)
                    || part.json().path("type").size() > 1) {
                sources.add(part);
            }
        }
        // A named type that a member merely makes nullable is still that type.
        if (sources.size() > 1) {
            sources.removeIf(part -> DEFINING.stream().noneMatch(part::has));
        }
        sources.addAll(choices);
        return new Identity(sources, types());
    }

    /** Returns the keyword's value in every part that has it. */
    List<Node> all(String keyword) {
        List<Node> values = new ArrayList<>(1);
        for (Node part : parts) {
            Node value = part.get(keyword);
            if (value != null) {
                values.add(value);
            }
        }
        return values;
    }

    /** Returns the most specific part that has the keyword. */
    @Nullable
    Node partWith(String keyword) {
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i).has(keyword)) {
                return parts.get(i);
            }
        }
        return null;
    }

    boolean has(String keyword) {
        return partWith(keyword) != null;
    }

    boolean flag(String keyword) {
        return parts.stream().anyMatch(part -> part.flag(keyword));
    }

    @Nullable
    String text(String keyword) {
        Node part = partWith(keyword);
        return part == null ? null : part.text(keyword);
    }

    /** Returns the only values allowed apart from null, or nothing if there is no such list. */
    List<Node> allowedValues() {
        List<Collection<Node>> lists = valueLists();
        if (lists.isEmpty()) {
            return List.of();
        }
        List<Node> values = new ArrayList<>(lists.remove(lists.size() - 1));
        values.removeIf(value -> value.json().isNull());
        for (Collection<Node> other : lists) {
            Set<JsonNode> allowed = other.stream().map(Node::json).collect(Collectors.toSet());
            values.removeIf(value -> !allowed.contains(value.json()));
        }
        return values;
    }

    /** Tells whether there is an {@code enum} or a {@code const}. */
    boolean listsValues() {
        return has("enum") || has("const");
    }

    private List<Collection<Node>> valueLists() {
        List<Collection<Node>> lists = new ArrayList<>();
        for (Node part : parts) {
            if (part.has("enum")) {
                lists.add(part.items("enum"));
            }
            if (part.has("const")) {
                lists.add(List.of(part.placeOf("const")));
            }
        }
        return lists;
    }

    /** Returns the types that a value can have, as its keywords state or imply them. None means any. */
    Set<JsonType> types() {
        Set<JsonType> types = EnumSet.noneOf(JsonType.class);
        allowedValues().forEach(value -> types.add(JsonType.of(value.json())));
        if (declaredTypes != null) {
            boolean narrowedByValues = !types.isEmpty() && !declaredTypes.contains(JsonType.NUMBER);
            if (narrowedByValues) {
                types.retainAll(declaredTypes);
            } else {
                types.addAll(declaredTypes);
                types.retainAll(declaredTypes);
            }
        } else if (has("properties") || has("required") || has("additionalProperties")) {
            types.add(JsonType.OBJECT);
        } else if (has("items")) {
            types.add(JsonType.ARRAY);
        } else if (has("x-known-values") || has("pattern") || has("minLength") || has("maxLength")) {
            types.add(JsonType.STRING);
        }
        if (types.contains(JsonType.NUMBER)) {
            types.remove(JsonType.INTEGER);
        }
        return types;
    }

    boolean is(JsonType type) {
        return types().equals(Set.of(type));
    }

    boolean isOnlyNull() {
        return nullable && choices.isEmpty() && types().isEmpty() && (declaredTypes != null || listsValues());
    }

    Shape only(JsonType type) {
        return new Shape(origin, parts, choices, Set.of(type), false);
    }

    /** Returns each member's schemas: more than one where {@code allOf} or a union's case narrows it. */
    Map<String, List<Node>> properties() {
        Map<String, List<Node>> properties = new LinkedHashMap<>();
        for (Node part : parts) {
            for (Node property : part.members("properties")) {
                List<Node> schemas = properties.computeIfAbsent(property.key(), key -> new ArrayList<>(1));
                if (schemas.stream().noneMatch(schema -> isRepeatedBy(schema, property))) {
                    schemas.add(property);
                }
            }
        }
        return properties;
    }

    private static boolean isRepeatedBy(Node schema, Node other) {
        return schema.fileName().equals(other.fileName()) && schema.json().equals(other.json());
    }

    /** Returns the names of the required members, each with the place that requires it. */
    Map<String, Node> required() {
        Map<String, Node> required = new LinkedHashMap<>();
        parts.forEach(part -> part.items("required").forEach(name -> required.put(name.text(), name)));
        return required;
    }

    boolean isClosed() {
        return all("additionalProperties").stream().anyMatch(Shape::isFalse);
    }

    static boolean isFalse(Node schema) {
        return schema.json().isBoolean() && !schema.json().booleanValue();
    }
}
