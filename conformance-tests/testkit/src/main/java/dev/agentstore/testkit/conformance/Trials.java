package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.conformance.Subject.Check;
import dev.agentstore.testkit.conformance.value.Values;
import dev.agentstore.testkit.conformance.value.internal.Variation;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.jqwik.api.sessions.JqwikSession;
import tools.jackson.databind.JsonNode;

/** Runs a property over a schema's covering and random values, and shrinks the first value that breaks it. */
final class Trials {
    private static final int GENERATOR_SIZE = 100;

    /** All of a JVM's jqwik sessions share their state. */
    private static final Object JQWIK = new Object();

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
    private final Set<Object> passedChecks = ConcurrentHashMap.newKeySet();

    Trials(long seed, int tries) {
        this.seed = seed;
        this.tries = tries;
    }

    /** The same for the same input, whatever ran before, so that a failure comes back while it is shrunk. */
    Random randomFor(Object input) {
        return new Random(seed * 31 + input.toString().hashCode());
    }

    /** Skips a check that has passed before: many methods share a type, and some checks span all revisions. */
    Check once(Object key, Check check) {
        List<Object> checkOfKey = List.of(check.name(), key);
        return new Check(check.name(), () -> {
            if (!passedChecks.contains(checkOfKey)) {
                check.body().run();
                passedChecks.add(checkOfKey);
            }
        });
    }

    /**
     * Spares a costly property the values that it passed at an earlier revision. The first value, which has every
     * member, is always tried.
     */
    Consumer<JsonNode> skippingRepeats(Object key, Consumer<JsonNode> property) {
        AtomicBoolean first = new AtomicBoolean(true);
        return value -> {
            List<Object> trial = List.of(key, value);
            if (first.getAndSet(false) || !passedChecks.contains(trial)) {
                property.accept(value);
                passedChecks.add(trial);
            }
        };
    }

    void forAll(ValueSchema schema, Consumer<JsonNode> property) {
        forAll(schema, UnaryOperator.identity(), property);
    }

    /** {@code prepare} makes a value fit for the property, and a failure shows the value that the property got. */
    void forAll(ValueSchema schema, UnaryOperator<JsonNode> prepare, Consumer<JsonNode> property) {
        Deque<Falsified> failures = new ArrayDeque<>();
        Predicate<JsonNode> fails = value -> {
            JsonNode input = prepare.apply(value);
            return Expect.failureOf(() -> property.accept(input))
                    .map(cause -> failures.add(new Falsified(input, seed, cause)))
                    .orElse(false);
        };
        for (JsonNode value : valuesOf(schema)) {
            if (fails.test(value)) {
                Values.shrink(schema, value, fails);
                throw failures.getLast();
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
                synchronized (JQWIK) {
                    JqwikSession.run(draw::run);
                }
            }
            Expect.that(!all.isEmpty(), () -> "no valid value could be made of " + schema);
            return all.stream().distinct().toList();
        });
    }
}
