package dev.agentstore.testkit.conformance.server;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a {@link ServerCheck} found. Its {@link #toString()} is the report for people.
 *
 * @param revision the revision that the server speaks
 * @param findings where the server departs from the schema
 * @param checked the methods whose results were compared with the schema
 * @param unchecked the methods that gave no result to compare, each with the reason
 */
public record ServerReport(
        String revision, List<Finding> findings, List<String> checked, Map<String, String> unchecked) {
    /** Copies the collections. */
    public ServerReport {
        findings = List.copyOf(findings);
        checked = List.copyOf(checked);
        unchecked = Collections.unmodifiableMap(new TreeMap<>(unchecked));
    }

    /** {@return whether nothing was found} */
    public boolean conforms() {
        return findings.isEmpty();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Revision %s. Methods checked: %d. Findings: %d.\n"
                .formatted(revision, checked.size(), findings.size()));
        findings.forEach(finding -> text.append("  ").append(finding).append('\n'));
        unchecked.keySet().stream()
                .collect(Collectors.groupingBy(unchecked::get, TreeMap::new, Collectors.joining(", ")))
                .forEach((reason, methods) -> text.append("Not checked (%s): %s\n".formatted(reason, methods)));
        return text.toString();
    }
}
