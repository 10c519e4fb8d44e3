package dev.agentstore.codegen.model;

import java.util.EnumMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** What a format such as {@code uint16} asks of an integer. */
public final class IntegerFormats {
    private record Range(long min, long max) {}

    /** The integer formats that are narrower than the Java type that holds them. */
    private static final Map<String, Range> FORMATS = Map.of(
            "int8", new Range(Byte.MIN_VALUE, Byte.MAX_VALUE),
            "int16", new Range(Short.MIN_VALUE, Short.MAX_VALUE),
            "uint8", new Range(0, 0xFF),
            "uint16", new Range(0, 0xFFFF),
            "uint32", new Range(0, 0xFFFF_FFFFL),
            "uint64", new Range(0, Long.MAX_VALUE));

    private IntegerFormats() {}

    /** Returns a type's constraints together with the bounds of its format. Of two bounds, the tighter one holds. */
    public static Map<Constraint, JsonNode> withBounds(Type type) {
        Range range = type instanceof Type.Scalar scalar && scalar.kind().isInteger() && scalar.format() != null
                ? FORMATS.get(scalar.format())
                : null;
        if (range == null) {
            return type.constraints();
        }
        Map<Constraint, JsonNode> all = new EnumMap<>(Constraint.class);
        all.putAll(type.constraints());
        all.merge(Constraint.MINIMUM, JsonNodeFactory.instance.numberNode(range.min()), Constraint.MINIMUM::tighter);
        all.merge(Constraint.MAXIMUM, JsonNodeFactory.instance.numberNode(range.max()), Constraint.MAXIMUM::tighter);
        return all;
    }
}
