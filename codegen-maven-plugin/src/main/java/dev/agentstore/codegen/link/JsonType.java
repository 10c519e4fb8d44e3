package dev.agentstore.codegen.link;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** The types of JSON Schema, apart from null. */
enum JsonType {
    STRING,
    BOOLEAN,
    INTEGER,
    NUMBER,
    ARRAY,
    OBJECT;

    static final List<String> NAMES = List.of("string", "boolean", "integer", "number", "array", "object", "null");

    static JsonType of(JsonNode value) {
        return switch (value.getNodeType()) {
            case BOOLEAN -> BOOLEAN;
            case NUMBER -> value.isIntegralNumber() ? INTEGER : NUMBER;
            case ARRAY -> ARRAY;
            case OBJECT -> OBJECT;
            default -> STRING;
        };
    }
}
