package dev.agentstore.codegen.problem;

/** One fault in a schema. */
public record Problem(Location location, String message) {
    @Override
    public String toString() {
        return location + ": " + message;
    }
}
