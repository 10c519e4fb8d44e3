package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.Location;

/** A method's HTTP route. The path holds {@code {param}} placeholders. */
public record Route(String verb, String path, Placement params, Location location) {
    /** Where the params go that are not in the path. */
    public enum Placement {
        NONE,
        QUERY,
        BODY
    }
}
