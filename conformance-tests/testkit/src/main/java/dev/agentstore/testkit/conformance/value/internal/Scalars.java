package dev.agentstore.testkit.conformance.value.internal;

import dev.agentstore.testkit.schema.Shape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The text, numbers and free-form JSON that tend to break codecs and URLs. */
final class Scalars {
    static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    static final List<String> AWKWARD_TEXT = List.of(
            "a/b?c=d&e#f+g %2F;\\\"周报😀",
            "",
            " ",
            ".",
            "..",
            "../up",
            "%2e%2e",
            "100%",
            "{id}",
            "$1\\",
            "null",
            "007",
            "line\r\nbreak\ttab",
            "\0\u007f\u2028\ufeff",
            "مرحبا",
            "e\u0301",
            "long ".repeat(200));

    static final List<JsonNode> DOUBLES = Stream.of(10.5, 0.0, 0.1 + 0.2, -1e-7, Double.MAX_VALUE, Double.MIN_VALUE)
            .<JsonNode>map(NODES::numberNode)
            .toList();

    static final List<JsonNode> FREE_FORM = List.of(
            NODES.objectNode()
                    .put("huge", BigInteger.TWO.pow(70))
                    .put("precise", new BigDecimal("0.12345678901234567890123"))
                    .putNull("")
                    .set("a/b~", NODES.arrayNode().add(true).addNull().add("周报")),
            NODES.stringNode("text"),
            NODES.nullNode());

    private Scalars() {}

    static JsonNode integer(long value) {
        return value == (int) value ? NODES.numberNode((int) value) : NODES.numberNode(value);
    }

    /** The least integer that both the schema and its Java type hold. */
    static long lowest(Shape shape) {
        long byFormat = switch (format(shape)) {
            case "int32" -> Integer.MIN_VALUE;
            case "uint32", "uint64" -> 0;
            default -> Long.MIN_VALUE;
        };
        BigDecimal bound = BigDecimal.valueOf(byFormat);
        bound = bound.max(shape.keyword("minimum").decimalValue(bound));
        if (shape.keyword("exclusiveMinimum").isNumber()) {
            bound = bound.max(shape.keyword("exclusiveMinimum").decimalValue().add(BigDecimal.ONE));
        }
        return bound.setScale(0, RoundingMode.CEILING).longValueExact();
    }

    /** The greatest integer that both the schema and its Java type hold. */
    static long highest(Shape shape) {
        long byFormat = switch (format(shape)) {
            case "int32" -> Integer.MAX_VALUE;
            case "uint32" -> 0xFFFF_FFFFL;
            default -> Long.MAX_VALUE;
        };
        BigDecimal bound = BigDecimal.valueOf(byFormat);
        bound = bound.min(shape.keyword("maximum").decimalValue(bound));
        if (shape.keyword("exclusiveMaximum").isNumber()) {
            bound = bound.min(shape.keyword("exclusiveMaximum").decimalValue().subtract(BigDecimal.ONE));
        }
        return bound.setScale(0, RoundingMode.FLOOR).longValueExact();
    }

    static String format(Shape shape) {
        return shape.keyword("format").asString("");
    }

    static boolean allows(Shape shape, JsonNode value) {
        return shape.asSchema().validate(value).isEmpty();
    }
}
