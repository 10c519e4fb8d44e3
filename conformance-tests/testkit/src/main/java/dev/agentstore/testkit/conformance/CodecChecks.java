package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.testkit.conformance.Subject.Check;
import dev.agentstore.testkit.conformance.value.internal.Edits;
import dev.agentstore.testkit.conformance.value.internal.Variation;
import dev.agentstore.testkit.conformance.value.internal.Variations;
import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** What every generated codec must do, whether it stands for params, a result or a notification. */
record CodecChecks(Binding binding, Trials trials) {
    enum Role {
        PARAMS,
        RESULT,
        NOTIFICATION;

        /** A server may put up with params that it does not know, but a client's record has no room for them. */
        List<Variation> unknownVariations(ValueSchema schema, JsonNode valid) {
            return Variations.unknown(schema, valid).stream()
                    .filter(variation -> this != PARAMS || variation.part().parent() != null)
                    .toList();
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final String SECRET = "a-secret-that-must-not-show";
    private static final int DAMAGED_COPIES = 4;

    List<Check> all(Role role) {
        ValueSchema schema = binding.schema();
        Check roundTrip = new Check(role + ": round trip", () -> trials.forAll(schema, this::roundTrip));
        // The others are about reading, which is the same at every revision that leaves the type as it was.
        Object type = List.of(
                binding.codec(),
                schema.reachableShapes().stream()
                        .map(shape -> shape.asSchema().json())
                        .toList());
        Stream<Check> others = Stream.of(
                new Check(
                        role + ": refusal with path",
                        () -> trials.forEachVariation(schema, Variations::malformed, this::refused)),
                new Check(
                        role + ": unknown parts kept",
                        () -> trials.forEachVariation(schema, role::unknownVariations, this::kept)),
                new Check(role + ": secrets masked", () -> trials.forAll(schema, this::masked)),
                new Check(role + ": damaged JSON", () -> trials.forAll(schema, this::survivesDamage)));
        return Stream.concat(
                        Stream.of(trials.once(List.of(binding.codec(), schema), roundTrip)),
                        others.map(check -> trials.once(type, check)))
                .toList();
    }

    static void expectPlace(Variation variation, ProtocolException refusal) {
        String path = String.valueOf(refusal.path());
        boolean named = variation
                .untaggedUnion()
                .map(union -> path.startsWith(union.toString()))
                .orElse(path.equals(variation.path().toString()));
        Expect.that(named, () -> "the refusal names the wrong place: " + refusal.getMessage());
    }

    private void roundTrip(JsonNode value) {
        Object decoded = binding.decode(value);
        JsonNode encoded = binding.encode(decoded, JsonWriter.Mode.PLAIN);
        Expect.sameJson("the encoded value", binding.withoutAbsentNulls(value), encoded);
        Expect.equal(
                "what the validator finds in " + encoded,
                List.of(),
                binding.schema().validate(encoded));
        Accessors.expectValues(binding.schema(), value, decoded);
    }

    private void refused(Variation variation) {
        JsonNode value = variation.value();
        if (variation.untaggedUnion().isPresent()
                && binding.schema().validate(value).isEmpty()) {
            return; // The change made it another case of the union.
        }
        expectPlace(variation, Expect.refused(ProtocolException.Kind.INVALID_MESSAGE, () -> binding.decode(value)));
    }

    private void kept(Variation variation) {
        JsonNode value = variation.value();
        Expect.sameJson(
                "the encoded value",
                binding.withoutAbsentNulls(value),
                binding.withoutAbsentNulls(binding.encode(binding.decode(value), JsonWriter.Mode.PLAIN)));
    }

    private void masked(JsonNode value) {
        JsonNode withSecrets = value;
        JsonNode expected = binding.withoutAbsentNulls(value);
        for (Part part : binding.schema().parts(value)) {
            if (part.value().isNull() || !Secrets.hide(part)) {
                continue;
            }
            if (part.value().isString()) {
                withSecrets = Edits.replace(withSecrets, part.path(), StringNode.valueOf(SECRET));
            }
            if (!expected.at(part.path()).isMissingNode()) {
                expected = Edits.replace(expected, part.path(), StringNode.valueOf(JsonWriter.MASK));
            }
        }
        Object decoded = binding.decode(withSecrets);
        String text = String.valueOf(decoded);
        Expect.that(!text.contains(SECRET), () -> "toString shows a sensitive member: " + text);
        Expect.sameJson("the JSON for logs", expected, binding.encode(decoded, JsonWriter.Mode.MASKED));
    }

    private void survivesDamage(JsonNode value) {
        String json = value.toString();
        Random random = trials.randomFor(json);
        for (int i = 0; i < DAMAGED_COPIES; i++) {
            String damaged = Damage.to(json, random);
            Expect.failureOf(() -> binding.codec().toJson(binding.codec().fromJson(damaged)))
                    .filter(failure -> !(failure instanceof ProtocolException))
                    .ifPresent(failure -> {
                        throw new AssertionError("reading " + damaged + " throws " + failure, failure);
                    });
        }
    }
}
