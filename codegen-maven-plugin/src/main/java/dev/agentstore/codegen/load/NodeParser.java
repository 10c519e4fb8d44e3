package dev.agentstore.codegen.load;

import dev.agentstore.codegen.problem.Location;
import dev.agentstore.codegen.problem.Problems;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds a file's tree from Jackson's tokens, noting the line of each value. */
public final class NodeParser {
    private static final JsonNodeFactory VALUES = JsonNodeFactory.instance;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(SchemaLimits.MAX_DEPTH)
                    .maxStringLength(SchemaLimits.MAX_TEXT_LENGTH)
                    .maxNameLength(SchemaLimits.MAX_KEY_LENGTH)
                    .build())
            .build();

    private final Node.Origin origin;
    private final JsonParser parser;

    private NodeParser(Node.Origin origin, JsonParser parser) {
        this.origin = origin;
        this.parser = parser;
    }

    /** Returns the value of a file that is known to be JSON, without starting an object mapper. */
    public static JsonNode plainValue(String name, byte[] content) {
        Problems problems = new Problems();
        Node file = parse(new Node.Origin(name, name, problems), content);
        if (file == null) {
            throw problems.toException();
        }
        return file.json();
    }

    /** Returns the file's tree, or reports why it is not JSON. */
    static @Nullable Node parse(Node.Origin origin, byte[] content) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), content)) {
            return new NodeParser(origin, parser).document();
        } catch (JacksonException e) {
            origin.problems().add(new Location(origin.displayName(), 1, ""), unreadable(e.getOriginalMessage()));
            return null;
        }
    }

    private @Nullable Node document() {
        try {
            if (parser.nextToken() == null) {
                return fail("The file is empty.");
            }
            Node root = value(null, "", line());
            return parser.nextToken() == null ? root : fail("There is more text after the end of the document.");
        } catch (JacksonException e) {
            return fail(unreadable(e.getOriginalMessage()));
        } catch (NumberFormatException | ArithmeticException e) {
            return fail(unreadable("a number is out of range"));
        }
    }

    private Node value(@Nullable Node parent, String key, int line) {
        Node node = new Node(origin, parent, key, line, start());
        boolean isProse = key.equals("description") || key.equals("summary");
        if (hasLineSeparator(key) || (!isProse && node.json().isString() && hasLineSeparator(node.text()))) {
            node.report("This holds an invisible line separator (U+2028 or U+2029), which only a description may.");
        }
        if (node.json() instanceof ObjectNode object) {
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                int nameLine = line();
                parser.nextToken();
                object.set(name, value(node, name, nameLine).json());
            }
        } else if (node.json() instanceof ArrayNode array) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(value(node, Integer.toString(array.size()), line()).json());
            }
        }
        return node;
    }

    /** JavaPoet would break a string literal in two there. */
    private static boolean hasLineSeparator(String text) {
        return text.indexOf(0x2028) >= 0 || text.indexOf(0x2029) >= 0;
    }

    private JsonNode start() {
        return switch (parser.currentToken()) {
            case START_OBJECT -> VALUES.objectNode();
            case START_ARRAY -> VALUES.arrayNode();
            case VALUE_STRING -> new TextNode(parser.getString());
            case VALUE_NUMBER_INT -> VALUES.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> decimal();
            case VALUE_TRUE, VALUE_FALSE -> VALUES.booleanNode(parser.getBooleanValue());
            default -> VALUES.nullNode();
        };
    }

    /** To JSON Schema, 1.0 is an integer. */
    private JsonNode decimal() {
        BigDecimal number = parser.getDecimalValue().stripTrailingZeros();
        // Arithmetic on a number such as 1e999999999 would take all the memory there is.
        if (Math.abs((long) number.scale()) > SchemaLimits.MAX_EXPONENT) {
            throw new NumberFormatException();
        }
        return number.scale() <= 0 ? VALUES.numberNode(number.toBigInteger()) : VALUES.numberNode(number);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private @Nullable Node fail(String message) {
        String pointer = parser.streamReadContext().pathAsPointer().toString();
        int line = Math.max(1, parser.currentLocation().getLineNr());
        origin.problems().add(new Location(origin.displayName(), line, pointer), message);
        return null;
    }

    private static String unreadable(String cause) {
        return "This cannot be read as JSON: " + cause;
    }
}
