package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.problem.Location;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static Change change(Rule rule, String subject, boolean breaksSource) {
        return new Change(
                rule, subject, "so it is", new Location("api.json", 3, "/a"), List.of(Direction.REQUEST), breaksSource);
    }

    @Test
    void groupsChangesByVerdictAndMarksWhatElseMatters() {
        Report report = new Report(
                "old",
                "new",
                List.of(
                        change(Rule.METHOD_REMOVED, "a", true),
                        change(Rule.ROUTE_REMOVED, "b", false),
                        change(Rule.JAVA_NAME_CHANGED, "c", true),
                        change(Rule.METHOD_ADDED, "d", false)),
                Set.of("route-removed:b", "method-added:d"));

        assertThat(report.lines())
                .filteredOn(line -> !line.equals("      so it is; api.json:3 at /a"))
                .containsExactly(
                        "Changes from old to new",
                        "",
                        "Breaks the wire (2)",
                        "  method-removed:a  [request, breaks Java source too]",
                        "  route-removed:b  [request, acknowledged]",
                        "",
                        "Breaks Java source (1)",
                        "  java-name-changed:c  [request]",
                        "",
                        "Safe (1)",
                        "  method-added:d  [request]");
        assertThat(report.unusedAcknowledgements()).containsExactly("method-added:d");
        assertThat(report.passes()).isFalse();
    }

    @Test
    void saysSoIfNothingChanged() {
        assertThat(new Report("old", "new", List.of(), Set.of()).lines()).containsExactly("No changes from old to new");
    }
}
