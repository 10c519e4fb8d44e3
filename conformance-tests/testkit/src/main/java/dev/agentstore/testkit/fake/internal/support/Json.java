package dev.agentstore.testkit.fake.internal.support;

import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Builds and reads the JSON trees that the fake works with. */
public final class Json {
    /** An explicit null, for {@link #object}, which leaves out Java nulls. */
    public static final JsonNode NULL = NullNode.getInstance();

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private Json() {}

    public static JsonNode parse(String text) {
        return MAPPER.readTree(text);
    }

    public static JsonNode parse(InputStream bytes) {
        return MAPPER.readTree(bytes);
    }

    /** The value that the text spells, or else the text itself. */
    public static JsonNode parseOrText(String text) {
        try {
            return text.isBlank() ? StringNode.valueOf(text) : parse(text);
        } catch (JacksonException e) {
            return StringNode.valueOf(text);
        }
    }

    public static String write(JsonNode value) {
        return MAPPER.writeValueAsString(value);
    }

    /** An object of alternating names and values. A member whose value is null is left out. */
    public static ObjectNode object(@Nullable Object... namesAndValues) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (value != null) {
                object.set(String.valueOf(namesAndValues[i]), of(value));
            }
        }
        return object;
    }

    public static ArrayNode array(Stream<?> items) {
        ArrayNode array = MAPPER.createArrayNode();
        items.forEachOrdered(item -> array.add(of(item)));
        return array;
    }

    public static Object orNull(@Nullable Object value) {
        return value == null ? NULL : value;
    }

    public static @Nullable String optionalText(JsonNode object, String member) {
        JsonNode value = object.path(member);
        return value.isString() ? value.stringValue() : null;
    }

    /** The member's text, or the empty string if it has none. */
    public static String text(JsonNode object, String member) {
        return Objects.requireNonNullElse(optionalText(object, member), "");
    }

    /** The member if it is an object, or else an empty one. */
    public static ObjectNode child(JsonNode object, String member) {
        return object.path(member) instanceof ObjectNode child ? child : object();
    }

    public static List<String> texts(JsonNode object, String member) {
        return object.path(member).valueStream().map(JsonNode::asString).toList();
    }

    private static JsonNode of(Object value) {
        if (value instanceof JsonNode node) {
            return node;
        }
        return value instanceof String text ? StringNode.valueOf(text) : MAPPER.valueToTree(value);
    }
}
