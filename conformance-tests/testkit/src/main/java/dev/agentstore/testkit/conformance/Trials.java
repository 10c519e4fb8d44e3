package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.conformance.value.Values;
import dev.agentstore.testkit.conformance.value.Variation;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import net.jqwik.api.sessions.JqwikSession;
import tools.jackson.databind.JsonNode;

/** Runs a property over a schema's covering and random values, and shrinks the first value that breaks it. */
final class Trials {
    private static final int GENERATOR_SIZE = 100;

    /** A property's failure, with the input that shows it. */
    static final class Falsified extends AssertionError {
        private static final long serialVersionUID = 1L;

        private final String input;

        Falsified(JsonNode input, long seed, Throwable cause) {
            this(Expect.describe(cause) + "\n  shrunk input: " + input + "\n  seed: " + seed, input.toString(), cause);
        }

        private Falsified(String message, String input, Throwable cause) {
            super(message, cause);
            this.input = input;
        }

        Falsified within(Object context) {
            return new Falsified(context + ": " + getMessage(), input, this);
        }

        String input() {
            return input;
        }
    }

    private final long seed;
    private final int tries;
    private final Map<ValueSchema, List<JsonNode>> values = new ConcurrentHashMap<>();

    Trials(long seed, int tries) {
        this.seed = seed;
        this.tries = tries;
    }

    /** The same for the same input, whatever ran before, so that a failure comes back while it is shrunk. */
    Random randomFor(Object input) {
        return new Random(seed * 31 + input.toString().hashCode());
    }

    void forAll(ValueSchema schema, Consumer<JsonNode> property) {
        for (JsonNode value : valuesOf(schema)) {
            Throwable first = Expect.failureOf(() -> property.accept(value)).orElse(null);
            if (first != null) {
                AtomicReference<Falsified> smallest = new AtomicReference<>(new Falsified(value, seed, first));
                Values.shrink(schema, value, candidate -> {
                    var failure = Expect.failureOf(() -> property.accept(candidate));
                    failure.ifPresent(cause -> smallest.set(new Falsified(candidate, seed, cause)));
                    return failure.isPresent();
                });
                throw smallest.get();
            }
        }
    }

    /** Tries each kind of change once for each member of each type, in whichever value has that member first. */
    void forEachVariation(
            ValueSchema schema, BiFunction<ValueSchema, JsonNode, List<Variation>> vary, Consumer<Variation> property) {
        Set<Object> passed = new HashSet<>();
        forAll(schema, value -> {
            for (Variation variation : vary.apply(schema, value)) {
                Object site = variation.site();
                if (!passed.contains(site)) {
                    Expect.within(variation, () -> property.accept(variation));
                    passed.add(site);
                }
            }
        });
    }

    private List<JsonNode> valuesOf(ValueSchema schema) {
        return values.computeIfAbsent(schema, unused -> {
            List<JsonNode> all = new ArrayList<>(Values.covering(schema));
            Runnable draw = () -> Values.random(schema).generator(GENERATOR_SIZE).stream(randomFor(schema))
                    .limit(tries)
                    .forEach(drawn -> all.add(drawn.value()));
            if (JqwikSession.isActive()) {
                draw.run();
            } else if (tries > 0) {
                JqwikSession.run(draw::run);
            }
            Expect.that(!all.isEmpty(), () -> "no valid value could be made of " + schema);
            return all.stream().distinct().toList();
        });
    }
}
