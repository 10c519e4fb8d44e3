package dev.agentstore.testkit.schema;

import tools.jackson.core.JsonPointer;

/**
 * One way in which a value departs from its schema.
 *
 * @param kind what sort of departure it is
 * @param path where it is
 * @param message what is wrong there
 */
public record Problem(Kind kind, JsonPointer path, String message) {
    /** The sorts of departure. */
    public enum Kind {
        /** A JSON Schema validator refuses the value. */
        INVALID,
        /** An object has a member that the schema does not declare. */
        UNDECLARED_MEMBER,
        /** An enum value is not among those that the schema lists. */
        UNDECLARED_VALUE,
        /** A union's tag names no case that the schema lists. */
        UNDECLARED_CASE
    }

    @Override
    public String toString() {
        return path.matches() ? message : "at " + path + ": " + message;
    }
}
