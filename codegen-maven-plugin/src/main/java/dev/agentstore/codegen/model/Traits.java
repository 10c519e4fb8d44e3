package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.Location;
import org.jspecify.annotations.Nullable;

/**
 * What any element of a schema can say about itself.
 *
 * @param description plain text; empty when there is none
 * @param since the first revision that has the element; null when it is as old as its owner
 * @param until the first revision without the element; null when it is still there
 */
public record Traits(
        Location location,
        String description,
        boolean deprecated,
        @Nullable String since,
        @Nullable String until) {

    /** Returns the traits of an element that says nothing about itself. */
    public static Traits at(Location location) {
        return new Traits(location, "", false, null, null);
    }

    /** Tells whether the newest revision has the element. One that has ended is still generated, for older servers. */
    public boolean isCurrent() {
        return until == null;
    }
}
