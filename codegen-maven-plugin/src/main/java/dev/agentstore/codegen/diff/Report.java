package dev.agentstore.codegen.diff;

import static dev.agentstore.codegen.diff.ProtocolDiff.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The outcome of a comparison, for people and for programs.
 *
 * @param before names the old side
 * @param after names the new side
 * @param acknowledged the {@linkplain Change#id() ids} of the breaks that the user accepts
 */
public record Report(String before, String after, List<Change> changes, Set<String> acknowledged) {

    /** Tells whether every break is acknowledged. */
    public boolean passes() {
        return acknowledged.containsAll(breakIds());
    }

    /** Returns the acknowledgements that match no break: misspelt, or left over from an earlier bump. */
    public List<String> unusedAcknowledgements() {
        Set<String> breaks = Set.copyOf(breakIds());
        return acknowledged.stream().filter(id -> !breaks.contains(id)).sorted().toList();
    }

    /** Returns the ids of all breaks, acknowledged or not. */
    public List<String> breakIds() {
        return changes.stream()
                .filter(change -> change.verdict() != Verdict.SAFE)
                .map(Change::id)
                .distinct()
                .toList();
    }

    /** Returns the report as lines of text, the worst changes first. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add((changes.isEmpty() ? "No changes" : "Changes") + " from " + before + " to " + after);
        for (Verdict verdict : Verdict.values()) {
            List<Change> group = with(verdict);
            if (!group.isEmpty()) {
                lines.add("");
                lines.add(heading(verdict) + " (" + group.size() + ")");
            }
            for (Change change : group) {
                lines.add("  " + change.id() + remarks(change));
                lines.add("      " + change.message() + "; " + change.location());
            }
        }
        return lines;
    }

    private static String heading(Verdict verdict) {
        return switch (verdict) {
            case BREAKS_WIRE -> "Breaks the wire";
            case BREAKS_SOURCE -> "Breaks Java source";
            case SAFE -> "Safe";
        };
    }

    private String remarks(Change change) {
        List<String> remarks =
                change.directions().stream().map(ProtocolDiff::word).collect(Collectors.toCollection(ArrayList::new));
        if (change.breaksWire() && change.breaksSource()) {
            remarks.add("breaks Java source too");
        }
        if (isAcknowledged(change)) {
            remarks.add("acknowledged");
        }
        return remarks.isEmpty() ? "" : "  [" + String.join(", ", remarks) + "]";
    }

    /** Returns the report as a JSON document. */
    public String json() {
        ObjectNode report =
                JsonNodeFactory.instance.objectNode().put("before", before).put("after", after);
        ObjectNode counts = report.putObject("counts");
        for (Verdict verdict : Verdict.values()) {
            counts.put(word(verdict), with(verdict).size());
        }
        ArrayNode entries = report.putArray("changes");
        for (Change change : changes) {
            ObjectNode entry = entries.addObject()
                    .put("id", change.id())
                    .put("rule", change.rule().id())
                    .put("subject", change.subject())
                    .put("message", change.message())
                    .put("verdict", word(change.verdict()))
                    .put("breaksWire", change.breaksWire())
                    .put("breaksSource", change.breaksSource())
                    .put("acknowledged", isAcknowledged(change));
            ArrayNode directions = entry.putArray("directions");
            change.directions().forEach(direction -> directions.add(word(direction)));
            entry.putObject("location")
                    .put("file", change.location().file())
                    .put("line", change.location().line())
                    .put("pointer", change.location().pointer());
        }
        return report.toPrettyString() + "\n";
    }

    private boolean isAcknowledged(Change change) {
        return change.verdict() != Verdict.SAFE && acknowledged.contains(change.id());
    }

    private List<Change> with(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict() == verdict).toList();
    }
}
