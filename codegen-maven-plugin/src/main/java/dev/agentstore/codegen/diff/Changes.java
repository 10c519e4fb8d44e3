package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.problem.Location;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gathers changes. One edit is one change, however many types inherit it and whichever ways they travel. */
final class Changes {
    private record Edit(Rule rule, Location location, String message) {}

    private final Map<Edit, Change> byEdit = new LinkedHashMap<>();

    void add(Change change) {
        byEdit.merge(new Edit(change.rule(), change.location(), change.message()), change, Changes::merge);
    }

    /** Returns the changes, the worst first. */
    List<Change> sorted() {
        return byEdit.values().stream()
                .sorted(Comparator.comparing(Change::verdict)
                        .thenComparing(Change::rule)
                        .thenComparing(Change::subject))
                .toList();
    }

    private static Change merge(Change first, Change second) {
        return new Change(
                first.rule(),
                isDeclaredByItsSubject(second) && !isDeclaredByItsSubject(first) ? second.subject() : first.subject(),
                first.message(),
                first.location(),
                Stream.concat(first.directions().stream(), second.directions().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                first.breaksSource() || second.breaksSource());
    }

    private static boolean isDeclaredByItsSubject(Change change) {
        String subject = change.subject();
        int dot = subject.indexOf('.');
        return dot > 0 && change.location().pointer().contains("/" + subject.substring(0, dot) + "/");
    }
}
