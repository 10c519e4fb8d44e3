package dev.agentstore.testkit.schema;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds a small valid value of a schema. */
final class MinimalValue {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final List<String> OF_STANDARD_FORMATS = List.of(
            "2000-01-01",
            "00:00:00Z",
            "2000-01-01T00:00:00Z",
            "P1D",
            "x@example.com",
            "https://example.com/",
            "127.0.0.1",
            "::1",
            "00000000-0000-4000-8000-000000000000");

    private final Set<ValueSchema> enclosing = new HashSet<>();

    private MinimalValue() {}

    static JsonNode of(ValueSchema schema) {
        return new MinimalValue()
                .build(schema)
                .orElseThrow(() -> new IllegalArgumentException("Found no value that " + schema
                        + " accepts. Give each member with a pattern an 'examples' keyword."));
    }

    private Optional<JsonNode> build(ValueSchema schema) {
        if (!enclosing.add(schema)) {
            return Optional.empty();
        }
        try {
            for (Shape shape : schema.shapes()) {
                Optional<JsonNode> value = build(shape);
                if (value.isPresent()) {
                    return value;
                }
            }
            return Optional.empty();
        } finally {
            enclosing.remove(schema);
        }
    }

    private Optional<JsonNode> build(Shape shape) {
        if (!shape.values().isEmpty()) {
            return Optional.of(shape.values().get(0));
        }
        return switch (shape.type()) {
            case NULL, ANY -> Optional.of(NODES.nullNode());
            case BOOLEAN -> Optional.of(NODES.booleanNode(false));
            case INTEGER, NUMBER -> firstValid(shape, numbers(shape));
            case STRING -> firstValid(shape, strings(shape));
            case ARRAY -> array(shape);
            case OBJECT -> object(shape);
        };
    }

    private static Stream<JsonNode> numbers(Shape shape) {
        Stream<BigDecimal> bounds = Stream.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
                .map(shape::keyword)
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .flatMap(bound -> Stream.of(bound, bound.add(BigDecimal.ONE), bound.subtract(BigDecimal.ONE)));
        return Stream.concat(Stream.of(BigDecimal.ZERO), bounds)
                .map(number -> JsonMapper.shared().readTree(number.toPlainString()));
    }

    private static Stream<JsonNode> strings(Shape shape) {
        int length = Math.max(1, shape.keyword("minLength").asInt(0));
        return Stream.concat(Stream.of("x".repeat(length), "0".repeat(length), ""), OF_STANDARD_FORMATS.stream())
                .map(NODES::stringNode);
    }

    private static Optional<JsonNode> firstValid(Shape shape, Stream<JsonNode> guesses) {
        Stream<JsonNode> candidates =
                Stream.concat(guesses, shape.keyword("examples").valueStream());
        boolean constrained = Stream.of(
                        "pattern", "format", "maxLength", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
                .anyMatch(keyword -> !shape.keyword(keyword).isMissingNode());
        return candidates
                .filter(value ->
                        !constrained || shape.asSchema().validate(value).isEmpty())
                .findFirst();
    }

    private Optional<JsonNode> array(Shape shape) {
        ArrayNode array = NODES.arrayNode();
        while (array.size() < shape.keyword("minItems").asInt(0)) {
            Optional<JsonNode> item = build(shape.items());
            if (item.isEmpty()) {
                return item;
            }
            array.add(item.get());
        }
        return Optional.of(array);
    }

    private Optional<JsonNode> object(Shape shape) {
        ObjectNode object = NODES.objectNode();
        List<Member> required =
                shape.members().values().stream().filter(Member::required).toList();
        for (Member member : required) {
            Optional<JsonNode> value = build(member.schema());
            if (value.isEmpty()) {
                return value;
            }
            object.set(member.name(), value.get());
        }
        return Optional.of(object);
    }
}
