package dev.agentstore.codegen.problem;

import java.util.List;
import java.util.stream.Collectors;

/** A schema cannot be used. The message lists every problem with its place. */
public final class SchemaException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;

    /** Reports the given problems. */
    public SchemaException(List<Problem> problems) {
        super(describe(problems));
        this.problems = List.copyOf(problems);
    }

    /** Reports one problem. */
    public SchemaException(Location location, String message) {
        this(List.of(new Problem(location, message)));
    }

    /** Returns the problems, by file and line. */
    public List<Problem> problems() {
        return problems;
    }

    private static String describe(List<Problem> problems) {
        String heading = problems.size() == 1 ? "1 problem" : problems.size() + " problems";
        return problems.stream()
                .map(problem -> "\n  " + problem)
                .collect(Collectors.joining("", "The schema has " + heading + ":", ""));
    }
}
