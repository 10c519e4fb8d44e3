package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Constraint;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads a shape's constraints. Where its parts state the same bound twice, the tighter one holds. */
final class Constraints {
    private Constraints() {}

    static Map<Constraint, JsonNode> of(Shape shape, JsonType type) {
        Map<Constraint, JsonNode> found = new EnumMap<>(Constraint.class);
        for (Constraint constraint : applyingTo(type)) {
            for (Node value : shape.all(constraint.keyword())) {
                if (isUsable(constraint, value)) {
                    found.merge(constraint, value.json(), (before, now) -> tighter(constraint, before, value));
                }
            }
        }
        List<Node> allowed = shape.allowedValues();
        if (!allowed.isEmpty() && (type == JsonType.ARRAY || type == JsonType.OBJECT)) {
            allowed.get(0)
                    .report("\"enum\" and \"const\" can hold strings, numbers and booleans, not arrays or objects.");
        } else if (!allowed.isEmpty()) {
            ArrayNode values = JsonNodeFactory.instance.arrayNode();
            allowed.stream().map(Node::json).filter(value -> fits(value, type)).forEach(values::add);
            found.put(Constraint.ALLOWED_VALUES, values);
        }
        return Collections.unmodifiableMap(found);
    }

    private static boolean fits(JsonNode value, JsonType type) {
        return JsonType.of(value) == type || (type == JsonType.NUMBER && value.isNumber());
    }

    private static Set<Constraint> applyingTo(JsonType type) {
        return switch (type) {
            case STRING -> EnumSet.range(Constraint.MIN_LENGTH, Constraint.PATTERN);
            case INTEGER, NUMBER -> EnumSet.range(Constraint.MINIMUM, Constraint.MULTIPLE_OF);
            case ARRAY -> EnumSet.range(Constraint.MIN_ITEMS, Constraint.UNIQUE_ITEMS);
            case OBJECT -> EnumSet.range(Constraint.MIN_PROPERTIES, Constraint.MAX_PROPERTIES);
            case BOOLEAN -> Set.of();
        };
    }

    private static boolean isUsable(Constraint constraint, Node value) {
        JsonNode json = value.json();
        String needed = switch (constraint) {
            case PATTERN -> patternFault(json);
            case UNIQUE_ITEMS -> json.isBoolean() ? null : "true or false";
            case MINIMUM, MAXIMUM, EXCLUSIVE_MINIMUM, EXCLUSIVE_MAXIMUM -> json.isNumber() ? null : "a number";
            case MULTIPLE_OF -> json.isNumber() && json.decimalValue().signum() > 0 ? null : "a number above 0";
            default -> json.isIntegralNumber() && json.decimalValue().signum() >= 0 ? null : "a whole number from 0 up";
        };
        if (needed != null) {
            value.report("\"" + constraint.keyword() + "\" must be " + needed + ".");
        }
        return needed == null && !Shape.isFalse(value);
    }

    private static @Nullable String patternFault(JsonNode pattern) {
        if (!pattern.isString()) {
            return "a string";
        }
        try {
            Pattern.compile(pattern.stringValue());
            return null;
        } catch (PatternSyntaxException e) {
            return "a regular expression that Java can read (" + e.getDescription() + ")";
        }
    }

    private static JsonNode tighter(Constraint constraint, JsonNode before, Node now) {
        if (before.equals(now.json())) {
            return before;
        }
        if (constraint == Constraint.PATTERN || constraint == Constraint.MULTIPLE_OF) {
            now.report("Two different \"" + constraint.keyword() + "\" rules on one value are not supported.");
            return before;
        }
        return constraint.tighter(before, now.json());
    }
}
