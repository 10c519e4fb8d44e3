package dev.agentstore.codegen.diff;

import static java.util.Objects.requireNonNullElse;

import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.problem.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The element being compared, to which a rule reports.
 *
 * @param directions the ways in which the element travels in both versions
 * @param sameInJava whether both versions are the same Java element, so that differences inside it break source
 * @param bump the revision that the new version adds to the old one's history; null if it adds none
 */
record Site(
        Changes changes,
        String subject,
        Location location,
        List<Direction> directions,
        boolean sameInJava,
        @Nullable String bump) {

    Site child(String name, Traits traits) {
        return named(subject.isEmpty() ? name : subject + "." + name, traits);
    }

    Site named(String newSubject, Traits traits) {
        return new Site(changes, newSubject, traits.location(), directions, sameInJava, bump);
    }

    Site travelling(Direction direction) {
        return new Site(changes, subject, location, List.of(direction), sameInJava, bump);
    }

    /** For an element that only past revisions have: it is still in Java, but not on the wire. */
    Site offTheWire() {
        return new Site(changes, subject, location, List.of(), sameInJava, bump);
    }

    Site sameInJava(boolean same) {
        return new Site(changes, subject, location, directions, same, bump);
    }

    void report(Rule rule, String message) {
        report(rule, message, false);
    }

    void report(Rule rule, String message, boolean breaksSource) {
        changes.add(new Change(rule, subject, message, location, directions, breaksSource && sameInJava));
    }

    /** Reports a harmless difference, if there is one. */
    void attribute(String name, Object before, Object after) {
        if (!before.equals(after)) {
            report(Rule.ATTRIBUTE_CHANGED, name + " was " + before + " and is now " + after);
        }
    }

    /** Reports a new deprecation, and a rewriting of when an element came or went. */
    void traits(Traits before, Traits after) {
        attribute("deprecated", before.deprecated(), after.deprecated());
        attribute(
                "x-since", requireNonNullElse(before.since(), "not set"), requireNonNullElse(after.since(), "not set"));
        if (before.until() != null && after.until() != null) {
            attribute("x-until", before.until(), after.until());
        }
    }

    /** Reports a new element that the new client would send to older servers too, or demand from them. */
    void requireSince(Traits added, boolean required) {
        boolean matters = directions.contains(Direction.REQUEST) || (required && !directions.isEmpty());
        if (bump != null && added.since() == null && matters) {
            report(
                    Rule.SINCE_MISSING,
                    "older servers are taken to have it, unless it says \"x-since\": \"" + bump + "\"");
        }
    }

    void javaName(String before, String after) {
        if (!before.equals(after)) {
            offTheWire().report(Rule.JAVA_NAME_CHANGED, "Java calls it " + after + " instead of " + before, true);
        }
    }
}
