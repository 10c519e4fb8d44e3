package dev.agentstore.testkit.conformance.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.conformance.value.internal.Variations;
import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.NotificationSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ValuesTest {
    private static final RevisionSchema NEWEST = RawSchema.bundled().newest();
    private static final ValueSchema EVENT = NEWEST.type("ConversationEvent").orElseThrow();

    @Test
    void coveringValuesReachEveryCaseMemberAndEnumValueOfTheBundledSchema() {
        List<ValueSchema> schemas = Stream.concat(
                        NEWEST.methods().stream().flatMap(each -> Stream.of(each.paramsSchema(), each.resultSchema())),
                        NEWEST.notifications().stream().map(NotificationSchema::paramsSchema))
                .distinct()
                .toList();
        assertThat(schemas).hasSizeGreaterThan(68).allSatisfy(schema -> {
            Set<Object> missed = new HashSet<>();
            for (Shape shape : schema.reachableShapes()) {
                missed.add(shape);
                shape.members().values().stream().map(Member::name).forEach(name -> missed.add(List.of(shape, name)));
                shape.values().forEach(value -> missed.add(List.of(shape, value)));
            }
            Values.covering(schema).stream()
                    .flatMap(value -> schema.parts(value).stream())
                    .forEach(part -> {
                        Shape shape = part.schema().shapeOf(part.value()).orElseThrow();
                        missed.remove(shape);
                        missed.remove(List.of(shape, part.value()));
                        part.value().propertyNames().forEach(name -> missed.remove(List.of(shape, name)));
                    });
            assertThat(missed).as("missed in %s", schema).isEmpty();
        });
    }

    @Property(tries = 30, seed = "1")
    void malformedVariationsAreInvalidOrTooLargeForJava(@ForAll("events") JsonNode event) {
        assertThat(Variations.malformed(EVENT, event))
                .isNotEmpty()
                .filteredOn(variation -> !variation.replacement().isBigInteger())
                .allSatisfy(variation ->
                        assertThat(EVENT.validate(variation.value())).isNotEmpty());
    }

    @Property(tries = 30, seed = "1")
    void unknownVariationsAreUndeclared(@ForAll("events") JsonNode event) {
        assertThat(EVENT.undeclared(event)).isEmpty();
        assertThat(Variations.unknown(EVENT, event))
                .isNotEmpty()
                .allSatisfy(variation -> assertThat(EVENT.undeclared(variation.value()))
                        .anyMatch(problem -> problem.path().equals(variation.path())));
    }

    @Test
    void shrinkingKeepsOnlyWhatTheFaultNeeds() {
        ValueSchema params = NEWEST.method("run/events").orElseThrow().paramsSchema();
        Predicate<JsonNode> fails = value -> value.path("after_sequence").asLong(0) > Integer.MAX_VALUE;
        JsonNode large =
                Values.covering(params).stream().filter(fails).findFirst().orElseThrow();

        JsonNode shrunk = Values.shrink(params, large, fails);

        assertThat(shrunk).hasToString("{\"run_id\":\"\",\"after_sequence\":4294967295}");
    }

    @Provide
    Arbitrary<JsonNode> events() {
        return Values.random(EVENT);
    }
}
