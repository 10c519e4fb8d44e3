package dev.agentstore.testkit.conformance.value;

import dev.agentstore.testkit.conformance.value.internal.CoveringValues;
import dev.agentstore.testkit.conformance.value.internal.RandomValues;
import dev.agentstore.testkit.conformance.value.internal.Shrinker;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import tools.jackson.databind.JsonNode;

/** Valid values of a schema. The networknt validator has accepted each one. */
public final class Values {
    private Values() {}

    /**
     * Generates random values, with awkward text and extreme numbers among them.
     *
     * @param schema what the values keep to
     * @return a jqwik arbitrary
     */
    public static Arbitrary<JsonNode> random(ValueSchema schema) {
        return new RandomValues().of(schema, 0).filter(validIn(schema));
    }

    /**
     * Makes a few values that between them have every member, union case, enum value and integer bound, and each
     * optional member both present and absent.
     *
     * @param schema what the values keep to
     * @return the values, always the same ones
     */
    public static List<JsonNode> covering(ValueSchema schema) {
        return new CoveringValues()
                .of(schema, "value").stream().distinct().filter(validIn(schema)).toList();
    }

    /**
     * Cuts a value down for as long as it stays valid and still shows a fault.
     *
     * @param schema what the value keeps to
     * @param value a value that shows the fault
     * @param fails whether a value shows the fault
     * @return the smallest value found
     */
    public static JsonNode shrink(ValueSchema schema, JsonNode value, Predicate<JsonNode> fails) {
        return Shrinker.shrink(value, validIn(schema).and(fails));
    }

    private static Predicate<JsonNode> validIn(ValueSchema schema) {
        return value -> schema.validate(value).isEmpty();
    }
}
