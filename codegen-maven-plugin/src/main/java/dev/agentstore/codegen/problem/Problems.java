package dev.agentstore.codegen.problem;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers faults, so that one run reports them all. */
public final class Problems {
    private static final Comparator<Problem> READING_ORDER = Comparator.comparing(
                    (Problem problem) -> problem.location().file())
            .thenComparingInt(problem -> problem.location().line());

    private final Set<Problem> found = new LinkedHashSet<>();
    private final Map<Location, Problem> fallbacks = new LinkedHashMap<>();

    /** Records a fault. */
    public void add(Location location, String message) {
        found.add(new Problem(location, message));
    }

    /** Records a fault in general words, which yield to anything else that is said about the same place. */
    public void addFallback(Problem problem) {
        fallbacks.putIfAbsent(problem.location(), problem);
    }

    /** Throws if anything was recorded. */
    public void throwIfAny() {
        if (!found.isEmpty() || !fallbacks.isEmpty()) {
            throw toException();
        }
    }

    /** Returns what was recorded as one exception. */
    public SchemaException toException() {
        found.forEach(problem -> fallbacks.remove(problem.location()));
        return new SchemaException(Stream.concat(found.stream(), fallbacks.values().stream())
                .sorted(READING_ORDER)
                .toList());
    }
}
