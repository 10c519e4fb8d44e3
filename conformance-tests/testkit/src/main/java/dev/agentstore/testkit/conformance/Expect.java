package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.error.ProtocolException;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The assertions that the checks share. */
final class Expect {
    private static final JsonMapper EXACT = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .build();

    private Expect() {}

    /** Parses without rounding, and refuses a member that is written twice. */
    static JsonNode parse(String json) {
        return EXACT.readTree(json);
    }

    static void that(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise.get());
        }
    }

    static void equal(String what, @Nullable Object expected, @Nullable Object actual) {
        that(Objects.equals(expected, actual), () -> what + " should be " + expected + " but is " + actual);
    }

    /** Compares JSON by value: member order and the spelling of numbers do not count. */
    static void sameJson(String what, JsonNode expected, JsonNode actual) {
        sameJson(what, JsonPointer.empty(), expected, actual);
    }

    static <E extends RuntimeException> E thrown(Class<E> type, Runnable action) {
        Throwable failure = failureOf(action)
                .orElseThrow(() -> new AssertionError("should fail with " + type.getSimpleName() + " but succeeds"));
        if (!type.isInstance(failure)) {
            throw new AssertionError("should fail with " + type.getSimpleName() + " but throws " + failure, failure);
        }
        return type.cast(failure);
    }

    static ProtocolException refused(ProtocolException.Kind kind, Runnable action) {
        ProtocolException refusal = thrown(ProtocolException.class, action);
        equal("the kind of refusal (" + refusal.getMessage() + ")", kind, refusal.kind());
        return refusal;
    }

    static Optional<Throwable> failureOf(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            return Optional.of(e);
        }
    }

    /** Runs an action, and says in its failure what was being tried. */
    static void within(Object context, Runnable action) {
        failureOf(action).ifPresent(cause -> {
            throw cause instanceof Trials.Falsified falsified
                    ? falsified.within(context)
                    : new AssertionError(context + ": " + describe(cause), cause);
        });
    }

    static String describe(Throwable failure) {
        return failure instanceof AssertionError ? String.valueOf(failure.getMessage()) : "throws " + failure;
    }

    private static void sameJson(String what, JsonPointer path, JsonNode expected, JsonNode actual) {
        if (expected.isObject() && actual.isObject()) {
            Set<String> names = new LinkedHashSet<>(expected.propertyNames());
            names.addAll(actual.propertyNames());
            names.forEach(name -> sameJson(what, path.appendProperty(name), expected.path(name), actual.path(name)));
        } else if (expected.isArray() && actual.isArray()) {
            for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
                sameJson(what, path.appendIndex(i), expected.path(i), actual.path(i));
            }
        } else {
            that(
                    sameScalar(expected, actual),
                    () -> what + " should have " + show(expected) + " at \"" + path + "\" but has " + show(actual));
        }
    }

    private static boolean sameScalar(JsonNode expected, JsonNode actual) {
        if (!expected.isNumber() || !actual.isNumber()) {
            return expected.equals(actual);
        }
        return (expected.isDouble() || actual.isDouble())
                ? expected.doubleValue() == actual.doubleValue()
                : expected.decimalValue().compareTo(actual.decimalValue()) == 0;
    }

    private static String show(JsonNode value) {
        return value.isMissingNode() ? "nothing" : value.toString();
    }
}
