package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.problem.Location;
import java.util.List;

/**
 * One difference between two versions of a protocol.
 *
 * @param subject what changed, such as {@code SkillSummary.tags} or {@code skill/get.params.skill_id}
 * @param location its place in the new schema or, if it is gone, in the old one
 * @param directions the ways in which it travels in both versions; empty if it does not
 */
public record Change(
        Rule rule,
        String subject,
        String message,
        Location location,
        List<Direction> directions,
        boolean breaksSource) {

    /** Returns the text that acknowledges this change. Unlike the location, it outlasts edits around it. */
    public String id() {
        return rule.id() + ":" + subject;
    }

    /** Tells whether an old client fails against a new server or, for a missing since, a new one against an old. */
    public boolean breaksWire() {
        return directions.stream().anyMatch(rule::breaksWire);
    }

    /** Returns the worst that this change does. */
    public Verdict verdict() {
        if (breaksWire()) {
            return Verdict.BREAKS_WIRE;
        }
        return breaksSource ? Verdict.BREAKS_SOURCE : Verdict.SAFE;
    }
}
