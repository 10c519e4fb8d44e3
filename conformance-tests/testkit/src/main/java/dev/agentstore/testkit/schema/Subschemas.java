package dev.agentstore.testkit.schema;

import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Knows where a document keeps schemas. All else, such as examples and others' extensions, is data. */
final class Subschemas {
    private static final List<String> ONE_OR_A_LIST = List.of(
            "methods",
            "x-notifications",
            "params",
            "result",
            "schema",
            "items",
            "additionalItems",
            "contains",
            "additionalProperties",
            "propertyNames",
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "then",
            "else");

    private static final List<String> BY_NAME = List.of("properties", "patternProperties", "dependencies");

    private Subschemas() {}

    /** Returns the schemas, or the parts of a document that hold some, directly inside a node. */
    static List<ObjectNode> of(JsonNode node) {
        Stream<JsonNode> listed = ONE_OR_A_LIST.stream()
                .map(node::path)
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value));
        Stream<JsonNode> named =
                BY_NAME.stream().flatMap(keyword -> node.path(keyword).valueStream());
        return Stream.concat(listed, named)
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .toList();
    }
}
