package dev.agentstore.testkit.conformance.value.internal;

import static dev.agentstore.testkit.conformance.value.internal.Scalars.NODES;

import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes few values that still reach every part of a schema: an object's members step through their own values side by
 * side, so the count is the longest list of choices and not their product.
 */
public final class CoveringValues {
    private final List<Shape> enclosing = new ArrayList<>();

    /** Text is made from {@code label}, the member's name, so that two members that changed places show. */
    public List<JsonNode> of(ValueSchema schema, String label) {
        return schema.shapes().stream()
                .flatMap(shape -> of(shape, label).stream())
                .toList();
    }

    private List<JsonNode> of(Shape shape, String label) {
        if (!shape.values().isEmpty()) {
            return shape.values();
        }
        return switch (shape.type()) {
            case NULL -> List.of(NODES.nullNode());
            case BOOLEAN -> List.of(NODES.booleanNode(true), NODES.booleanNode(false));
            case INTEGER -> List.of(Scalars.integer(Scalars.highest(shape)), Scalars.integer(Scalars.lowest(shape)));
            case NUMBER -> allowed(shape, Scalars.DOUBLES.stream());
            case STRING ->
                allowed(
                        shape,
                        Stream.of(label, label + Scalars.AWKWARD_TEXT.get(0), "")
                                .map(NODES::stringNode));
            case ANY -> Scalars.FREE_FORM;
            case ARRAY, OBJECT -> containers(shape, label);
        };
    }

    private static List<JsonNode> allowed(Shape shape, Stream<JsonNode> candidates) {
        List<JsonNode> allowed =
                candidates.filter(value -> Scalars.allows(shape, value)).toList();
        return allowed.isEmpty() ? List.of(shape.asSchema().minimalValue()) : allowed;
    }

    private List<JsonNode> containers(Shape shape, String label) {
        List<JsonNode> values = new ArrayList<>();
        if (!enclosing.contains(shape)) {
            enclosing.add(shape);
            values.addAll(shape.type() == Shape.Type.ARRAY ? arrays(shape, label) : objects(shape, label));
            enclosing.remove(shape);
        }
        values.add(shape.asSchema().minimalValue());
        return values;
    }

    private List<JsonNode> arrays(Shape shape, String label) {
        int size = Math.max(1, shape.keyword("minItems").asInt(0));
        return of(shape.items(), label).stream()
                .<JsonNode>map(item -> NODES.arrayNode().addAll(Collections.nCopies(size, item)))
                .toList();
    }

    private List<JsonNode> objects(Shape shape, String label) {
        Map<String, List<JsonNode>> choices = new LinkedHashMap<>();
        for (Member member : shape.members().values()) {
            choices.put(member.name(), of(member.schema(), member.name()));
        }
        shape.mapValues().ifPresent(values -> choices.put("some key", of(values, label)));
        choices.values().removeIf(List::isEmpty);
        int count = choices.values().stream().mapToInt(List::size).max().orElse(0);
        List<JsonNode> objects = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ObjectNode object = NODES.objectNode();
            for (Map.Entry<String, List<JsonNode>> choice : choices.entrySet()) {
                object.set(
                        choice.getKey(),
                        choice.getValue().get(i % choice.getValue().size()));
            }
            objects.add(object);
        }
        return objects;
    }
}
