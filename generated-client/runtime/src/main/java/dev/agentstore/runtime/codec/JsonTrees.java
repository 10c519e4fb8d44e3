package dev.agentstore.runtime.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads free-form JSON into read-only trees. Databind's own reader needs a mapper, which is slow to start. */
final class JsonTrees {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private JsonTrees() {}

    static JsonNode read(JsonReader in, JsonToken first) {
        return switch (first) {
            case START_OBJECT -> Immutable.objectNode(in.readMap(Codecs.JSON));
            case START_ARRAY -> Immutable.arrayNode(in.readList(Codecs.JSON));
            case VALUE_STRING -> NODES.stringNode(in.text());
            case VALUE_NUMBER_INT -> integer(new BigInteger(in.text()));
            case VALUE_NUMBER_FLOAT -> decimal(in);
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(in.readBoolean());
            case VALUE_NULL -> NODES.nullNode();
            default -> throw in.mismatch("a value");
        };
    }

    private static JsonNode integer(BigInteger value) {
        if (value.bitLength() < Integer.SIZE) {
            return NODES.numberNode(value.intValue());
        }
        return value.bitLength() < Long.SIZE ? NODES.numberNode(value.longValue()) : NODES.numberNode(value);
    }

    private static JsonNode decimal(JsonReader in) {
        try {
            return NODES.numberNode(new BigDecimal(in.text()));
        } catch (NumberFormatException e) {
            throw in.invalid("the number is too large");
        }
    }
}
