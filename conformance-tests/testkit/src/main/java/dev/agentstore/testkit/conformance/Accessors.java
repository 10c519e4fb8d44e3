package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Tristate;
import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * Compares what a decoded record's accessors return with the JSON. A round trip alone would miss a codec that mixes up
 * two members the same way in both directions, and a builder that loses one.
 */
final class Accessors {
    private static final ClassValue<Map<String, Method>> BY_NAME = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> accessors = new HashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                accessors.put(Reflection.letters(component.getName()), component.getAccessor());
            }

            return accessors;
        }
    };

    private Accessors() {}

    static void expectValues(ValueSchema schema, JsonNode json, @Nullable Object value) {
        Shape shape = schema.shapeOf(json).orElseThrow();
        if (value instanceof List<?> items && json.isArray()) {
            for (int i = 0; i < items.size(); i++) {
                expectValues(shape.items(), json.path(i), items.get(i));
            }
        } else if (value instanceof Tristate<?> tristate) {
            expectValues(schema, json, tristate.value());
        } else if (value instanceof Record record && json.isObject()) {
            expectRebuilt(record);
            Expect.that(
                    shape.tag().isEmpty() || !record.getClass().getSimpleName().equals("Unknown"),
                    () -> "a case that the schema declares is read as " + record);
            shape.members().values().stream()
                    .filter(member -> json.hasNonNull(member.name()))
                    .forEach(member -> expectMember(record, member, json.path(member.name())));
        } else if (value instanceof Double number) {
            Expect.equal("the value", json.doubleValue(), number);
        } else if (value == null || value instanceof String || value instanceof Number || value instanceof Boolean) {
            String actual =
                    value instanceof String text ? StringNode.valueOf(text).toString() : String.valueOf(value);
            Expect.equal("the value", json.toString(), actual);
        } else if (json.isString() && shape.values().contains(json)) {

            expectConstant(shape, json.asString(), value);
        }
    }

    private static void expectRebuilt(Record record) {
        if (Reflection.hasMethod(record, "toBuilder")) {
            Object rebuilt = Reflection.get(Reflection.get(record, "toBuilder"), "build");
            Expect.equal("toBuilder().build()", record, rebuilt);
        }
    }

    private static void expectConstant(Shape shape, String wireValue, Object value) {
        if (Reflection.hasMethod(value, "known")) {
            String name = shape.keyword("x-values")
                    .path(wireValue)
                    .path("x-java-name")
                    .asString(wireValue);
            String known = Reflection.get(value, "known").toString();
            Expect.equal("value()", wireValue, Reflection.get(value, "value"));
            Expect.that(
                    Reflection.isPlain(name)
                            ? Reflection.letters(known).contains(Reflection.letters(name))
                            : !known.equals("UNKNOWN"),
                    () -> "known() of \"" + wireValue + "\" is " + known);
        }
    }

    private static void expectMember(Record record, Member member, JsonNode json) {
        String name = member.schema()
                .json()
                .path("x-java-name")
                .asString(member.renamedFrom().orElse(member.name()));
        Method accessor = BY_NAME.get(record.getClass()).get(Reflection.letters(name));
        // A union's tag has no component, and a wrapper for a case of an untagged union has none of its members.
        if (accessor != null && Reflection.isPlain(name)) {
            Expect.within(
                    accessor.getName() + "()",
                    () -> expectValues(member.schema(), json, Reflection.call(accessor, record)));
        }
    }
}
