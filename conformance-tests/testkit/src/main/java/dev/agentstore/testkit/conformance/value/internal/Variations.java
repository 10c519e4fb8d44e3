package dev.agentstore.testkit.conformance.value.internal;

import static dev.agentstore.testkit.conformance.value.internal.Scalars.NODES;

import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Changes a valid value in one place, in every way of one kind. */
public final class Variations {
    private static final JsonNode FUTURE_VALUE = NODES.stringNode("from-a-later-server");
    private static final String FUTURE_MEMBER = "from_a_later_server";
    private static final int LONGEST_BUILT = 100_000;
    private static final List<JsonNode> ONE_OF_EACH_TYPE = List.of(
            NODES.nullNode(),
            NODES.booleanNode(true),
            NODES.numberNode(1),
            NODES.numberNode(1.5),
            NODES.stringNode("1"),
            NODES.arrayNode(),
            NODES.objectNode());

    private Variations() {}

    /**
     * Makes what a reader must refuse: a missing required member, a wrong type, an integer too large for Java.
     *
     * @param schema the value's schema
     * @param valid the value to change
     * @return the changes
     */
    public static List<Variation> malformed(ValueSchema schema, JsonNode valid) {
        return vary(schema, valid, (part, shape) -> replacing(part, malformed(part, shape)));
    }

    /**
     * Makes what a reader must keep: a member, an enum value or a union case that the schema does not know.
     *
     * @param schema the value's schema
     * @param valid the value to change
     * @return the changes
     */
    public static List<Variation> unknown(ValueSchema schema, JsonNode valid) {
        return vary(schema, valid, Variations::unknown).stream()
                .filter(variation -> variation.untaggedUnion().isEmpty())
                .toList();
    }

    /**
     * Makes what a writer must not send: a value outside a closed set, a bound or a pattern.
     *
     * @param schema the value's schema
     * @param valid the value to change
     * @return the changes
     */
    public static List<Variation> outOfBounds(ValueSchema schema, JsonNode valid) {
        return vary(
                schema,
                valid,
                (part, shape) -> replacing(
                        part,
                        outOfBounds(part.value(), shape)
                                .filter(value -> !part.schema().validate(value).isEmpty())));
    }

    /**
     * Makes what only other revisions accept: a member or an enum value that the schema's revision lacks.
     *
     * @param schema the value's schema
     * @param valid the value to change
     * @return the changes
     */
    public static List<Variation> ofOtherRevisions(ValueSchema schema, JsonNode valid) {
        return vary(
                schema,
                valid,
                (part, shape) -> Stream.concat(
                        replacing(part, shape.lackingValues().stream()),
                        shape.lackingMembers().values().stream()
                                .filter(member -> shape.renamed(member).isEmpty())
                                .map(member -> adding(
                                        part, member.name(), member.schema().minimalValue()))));
    }

    private static List<Variation> vary(
            ValueSchema schema, JsonNode valid, BiFunction<Part, Shape, Stream<Variation>> changes) {
        return schema.parts(valid).stream()
                .flatMap(part ->
                        part.schema().shapeOf(part.value()).stream().flatMap(shape -> changes.apply(part, shape)))
                .toList();
    }

    private static Stream<JsonNode> malformed(Part part, Shape shape) {
        Member member = part.member();
        // Java has one type for all revisions, so a member that only some of them require is optional to a reader.
        boolean needed = member == null || member.requiredInEveryRevision();
        List<JsonNode> wrong = new ArrayList<>();
        for (JsonNode other : ONE_OF_EACH_TYPE) {
            boolean fits =
                    part.schema().shapes().stream().anyMatch(each -> each.type().includes(other));
            if (!fits && (needed || !other.isNull())) {
                wrong.add(other);
            }
        }
        if (member != null && needed) {
            wrong.add(NODES.missingNode());
        }
        if (shape.type() == Shape.Type.INTEGER) {
            wrong.add(NODES.numberNode(BigInteger.TWO.pow(Scalars.format(shape).equals("int32") ? 31 : 63)));
        }
        return wrong.stream();
    }

    private static Stream<Variation> unknown(Part part, Shape shape) {
        if (shape.type() == Shape.Type.OBJECT) {
            Stream<Variation> cases = shape.tag().stream().map(tag -> adding(part, tag.name(), FUTURE_VALUE));
            boolean open = !shape.closed() && shape.mapValues().isEmpty();
            return open
                    ? Stream.concat(cases, Stream.of(adding(part, FUTURE_MEMBER, Scalars.FREE_FORM.get(0))))
                    : cases;
        }
        return isStringEnum(shape) ? replacing(part, Stream.of(FUTURE_VALUE)) : Stream.empty();
    }

    private static Stream<JsonNode> outOfBounds(JsonNode value, Shape shape) {
        return switch (shape.type()) {
            case STRING -> {
                Stream<JsonNode> texts = Stream.concat(
                                sizesOutside(shape, "minLength", "maxLength").map("x"::repeat),
                                shape.keyword("pattern").isString() ? Stream.of("", " ", "周 报") : Stream.empty())
                        .map(NODES::stringNode);
                yield isStringEnum(shape) && shape.closed() ? Stream.of(FUTURE_VALUE) : texts;
            }
            case INTEGER, NUMBER ->
                Stream.of(
                                beyond(shape, "minimum", -1),
                                beyond(shape, "maximum", 1),
                                beyond(shape, "exclusiveMinimum", 0),
                                beyond(shape, "exclusiveMaximum", 0))
                        .flatMap(bounds -> bounds);
            case ARRAY ->
                sizesOutside(shape, "minItems", "maxItems")
                        .filter(size -> !value.isEmpty())
                        .map(size -> NODES.arrayNode().addAll(Collections.nCopies(size, value.get(0))));
            default -> Stream.empty();
        };
    }

    private static Stream<Integer> sizesOutside(Shape shape, String least, String most) {
        return Stream.of(shape.keyword(least).asInt(0) - 1, shape.keyword(most).asInt(LONGEST_BUILT) + 1)
                .filter(size -> size >= 0 && size <= LONGEST_BUILT);
    }

    private static Stream<JsonNode> beyond(Shape shape, String bound, int step) {
        return Stream.of(shape.keyword(bound))
                .filter(JsonNode::isNumber)
                .map(limit -> NODES.numberNode(limit.decimalValue().add(BigDecimal.valueOf(step))));
    }

    /** A closed set of one is a constant. */
    private static boolean isStringEnum(Shape shape) {
        int choices = shape.values().size() + shape.lackingValues().size();
        return shape.type() == Shape.Type.STRING && !shape.values().isEmpty() && (choices > 1 || !shape.closed());
    }

    private static Stream<Variation> replacing(Part part, Stream<JsonNode> replacements) {
        return replacements.map(replacement -> new Variation(part, part.path(), replacement));
    }

    private static Variation adding(Part object, String name, JsonNode value) {
        return new Variation(object, object.path().appendProperty(name), value);
    }
}
