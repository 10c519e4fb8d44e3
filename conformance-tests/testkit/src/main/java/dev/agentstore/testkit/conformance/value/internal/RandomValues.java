package dev.agentstore.testkit.conformance.value.internal;

import static dev.agentstore.testkit.conformance.value.internal.Scalars.NODES;

import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns a schema into a jqwik arbitrary. */
public final class RandomValues {
    private static final int MAX_DEPTH = 6;
    private static final int EXTRA_ITEMS = 2;

    private record Key(ValueSchema schema, int depth) {}

    private final Map<Key, Arbitrary<JsonNode>> built = new HashMap<>();
    private final Arbitrary<String> text = Arbitraries.oneOf(
            Arbitraries.of(Scalars.AWKWARD_TEXT),
            Arbitraries.strings().withCharRange('!', '~').ofMinLength(1).ofMaxLength(12),
            Arbitraries.strings().ofMaxLength(8));

    public Arbitrary<JsonNode> of(ValueSchema schema, int depth) {
        Key key = new Key(schema, depth);
        Arbitrary<JsonNode> values = built.get(key);
        if (values == null) {
            values = depth > MAX_DEPTH
                    ? Arbitraries.just(schema.minimalValue())
                    : Arbitraries.oneOf(schema.shapes().stream()
                            .map(shape -> of(shape, depth))
                            .toList());
            built.put(key, values);
        }
        return values;
    }

    private Arbitrary<JsonNode> of(Shape shape, int depth) {
        if (!shape.values().isEmpty()) {
            return Arbitraries.of(shape.values());
        }
        return switch (shape.type()) {
            case NULL -> Arbitraries.just(NODES.nullNode());
            case BOOLEAN -> Arbitraries.of(NODES.booleanNode(false), NODES.booleanNode(true));
            case INTEGER -> integers(Scalars.lowest(shape), Scalars.highest(shape));
            case NUMBER -> allowedBy(shape, Arbitraries.doubles().map(NODES::numberNode));
            case STRING -> allowedBy(shape, text.map(NODES::stringNode));
            case ARRAY -> arrays(shape, depth);
            case OBJECT -> objects(shape, depth);
            case ANY -> Arbitraries.oneOf(Arbitraries.of(Scalars.FREE_FORM), text.map(NODES::stringNode));
        };
    }

    private static Arbitrary<JsonNode> integers(long lowest, long highest) {
        return Arbitraries.oneOf(Arbitraries.longs().between(lowest, highest), Arbitraries.of(lowest, highest))
                .map(Scalars::integer);
    }

    /** Replaces rather than filters, because hardly any random text matches a pattern. */
    private static Arbitrary<JsonNode> allowedBy(Shape shape, Arbitrary<JsonNode> candidates) {
        return candidates.map(
                value -> Scalars.allows(shape, value) ? value : shape.asSchema().minimalValue());
    }

    private Arbitrary<JsonNode> arrays(Shape shape, int depth) {
        int least = shape.keyword("minItems").asInt(0);
        return of(shape.items(), depth + 1)
                .list()
                .ofMinSize(least)
                .ofMaxSize(
                        Math.min(least + EXTRA_ITEMS, shape.keyword("maxItems").asInt(Integer.MAX_VALUE)))
                .map(items -> NODES.arrayNode().addAll(items));
    }

    private Arbitrary<JsonNode> objects(Shape shape, int depth) {
        List<Arbitrary<Map<String, JsonNode>>> pieces = new ArrayList<>();
        pieces.add(shape.mapValues()
                .map(values -> Arbitraries.maps(
                                text.filter(key -> !shape.members().containsKey(key)), of(values, depth + 1))
                        .ofMaxSize(EXTRA_ITEMS)
                        .map(entries -> entries))
                .orElse(Arbitraries.just(Map.of())));
        for (Member member : shape.members().values()) {
            Arbitrary<Map<String, JsonNode>> present =
                    of(member.schema(), depth + 1).map(value -> Map.of(member.name(), value));
            pieces.add(member.required() ? present : Arbitraries.oneOf(Arbitraries.just(Map.of()), present));
        }
        // A server may send members in any order, a union's tag last.
        return Combinators.combine(Combinators.combine(pieces).as(List::copyOf), Arbitraries.of(false, true))
                .as(RandomValues::object);
    }

    private static JsonNode object(List<Map<String, JsonNode>> pieces, boolean reversed) {
        ObjectNode object = NODES.objectNode();
        for (int i = 0; i < pieces.size(); i++) {
            object.setAll(pieces.get(reversed ? pieces.size() - 1 - i : i));
        }
        return object;
    }
}
