package dev.agentstore.testkit.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Multiplies a schema out into alternatives that have no {@code $ref}, no combinator and at most one type. */
final class Alternatives {
    /** Marks an alternative that came from a {@code oneOf} or {@code anyOf} with more than one non-null branch. */
    static final String UNION_CASE = "x-union-case";

    private static final Set<String> EXPANDED = Set.of("allOf", "oneOf", "anyOf", "type");

    private Alternatives() {}

    static List<ObjectNode> of(JsonNode schema, Definitions definitions) {
        if (!(schema instanceof ObjectNode object)) {
            return schema.asBoolean(true) ? List.of(JsonNodeFactory.instance.objectNode()) : List.of();
        }
        if (object.has("$ref")) {
            return of(definitions.type(LinkedDocument.definitionName(object.path("$ref"))), definitions);
        }
        List<ObjectNode> result = List.of(JsonNodeFactory.instance.objectNode());
        for (JsonNode part : object.path("allOf")) {
            result = product(result, of(part, definitions));
        }
        result = product(result, byType(object));
        for (String union : List.of("oneOf", "anyOf")) {
            if (object.has(union)) {
                result = product(result, branches(object.path(union), definitions));
            }
        }
        return result;
    }

    private static List<ObjectNode> byType(ObjectNode schema) {
        ObjectNode own = schema.deepCopy().remove(EXPANDED);
        JsonNode type = schema.path("type");
        if (type.isMissingNode()) {
            return List.of(own);
        }
        List<JsonNode> types = type.isArray() ? type.valueStream().toList() : List.of(type);
        return types.stream().map(each -> own.deepCopy().set("type", each)).toList();
    }

    private static List<ObjectNode> branches(JsonNode union, Definitions definitions) {
        List<ObjectNode> all = union.valueStream()
                .flatMap(branch -> of(branch, definitions).stream())
                .toList();
        boolean justNullable = all.size() == 2
                && all.stream().anyMatch(each -> each.path("type").asString("").equals("null"));
        if (!justNullable) {
            all.forEach(each -> each.put(UNION_CASE, true));
        }
        return all;
    }

    private static List<ObjectNode> product(List<ObjectNode> left, List<ObjectNode> right) {
        List<ObjectNode> result = new ArrayList<>();
        for (ObjectNode one : left) {
            for (ObjectNode other : right) {
                if (!one.has("type") || !other.has("type") || one.get("type").equals(other.get("type"))) {
                    result.add(merge(one, other));
                }
            }
        }
        return result;
    }

    private static ObjectNode merge(ObjectNode one, ObjectNode other) {
        ObjectNode merged = one.deepCopy();
        other.forEachEntry((keyword, value) -> {
            switch (keyword) {
                case "required" -> value.forEach(merged.withArrayProperty(keyword)::add);
                case "properties", RevisionFilter.LACKING_MEMBERS -> {
                    ObjectNode members = merged.withObjectProperty(keyword);
                    value.forEachEntry((name, member) -> members.set(name, both(members.path(name), member)));
                }
                default -> merged.set(keyword, value);
            }
        });
        return merged;
    }

    private static JsonNode both(JsonNode earlier, JsonNode later) {
        if (earlier.isMissingNode()) {
            return later;
        }
        ObjectNode both = JsonNodeFactory.instance.objectNode();
        both.putArray("allOf").add(earlier).add(later);
        return both;
    }
}
