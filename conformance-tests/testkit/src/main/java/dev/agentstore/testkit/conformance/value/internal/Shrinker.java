package dev.agentstore.testkit.conformance.value.internal;

import static dev.agentstore.testkit.conformance.value.internal.Scalars.NODES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Shrinks on the JSON itself, so that covering values, which no arbitrary made, shrink too. */
public final class Shrinker {
    private static final int MAX_ATTEMPTS = 2_000;

    private record Step(JsonPointer path, JsonNode replacement) {}

    private Shrinker() {}

    public static JsonNode shrink(JsonNode value, Predicate<JsonNode> stillFails) {
        JsonNode smallest = value;
        List<Step> steps = stepsFrom(smallest);
        int next = 0;
        boolean progressed = false;
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            if (next >= steps.size()) {
                if (!progressed || steps.isEmpty()) {
                    break;
                }
                next = 0;
                progressed = false;
            }
            Step step = steps.get(next);
            JsonNode candidate = Edits.replace(smallest, step.path(), step.replacement());
            if (stillFails.test(candidate)) {
                smallest = candidate;
                steps = stepsFrom(smallest);
                progressed = true;
            } else {
                next++;
            }
        }
        return smallest;
    }

    private static List<Step> stepsFrom(JsonNode value) {
        List<Step> steps = new ArrayList<>();
        collect(value, JsonPointer.empty(), steps);
        return steps;
    }

    private static void collect(JsonNode value, JsonPointer path, List<Step> steps) {
        if (!path.matches()) {
            steps.add(new Step(path, NODES.missingNode()));
        }
        simpler(value).forEach(replacement -> steps.add(new Step(path, replacement)));
        value.forEachEntry((name, member) -> collect(member, path.appendProperty(name), steps));
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            collect(value.get(i), path.appendIndex(i), steps);
        }
    }

    private static List<JsonNode> simpler(JsonNode value) {
        if (value.isString() && !value.asString().isEmpty()) {
            String text = value.asString();
            int middle = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
            return middle == 0
                    ? List.of(NODES.stringNode(""))
                    : List.of(
                            NODES.stringNode(""),
                            NODES.stringNode(text.substring(0, middle)),
                            NODES.stringNode(text.substring(middle)));
        }
        if (value.isNumber() && value.doubleValue() != 0) {
            boolean halves = value.isIntegralNumber() && value.canConvertToLong();
            return List.of(Scalars.integer(0), Scalars.integer(halves ? value.longValue() / 2 : 0));
        }
        return value.isBoolean() && value.booleanValue() ? List.of(NODES.booleanNode(false)) : List.of();
    }
}
