package dev.agentstore.testkit.conformance.server;

/**
 * One way in which a server departs from the schema.
 *
 * @param kind what sort of departure it is
 * @param method the method's wire name
 * @param path the JSON pointer within its result, with {@code *} for any array index; empty for the whole
 * @param detail what was found
 */
public record Finding(Kind kind, String method, String path, String detail) {
    /** The sorts of departure. */
    public enum Kind {
        /** The server lacks a read-only method that its revision should have. */
        MISSING_METHOD,
        /** A result has a member that the schema does not declare. */
        UNDECLARED_MEMBER,
        /** An enum value, a union's tag or an error code is not among those that the schema lists. */
        UNDECLARED_VALUE,
        /** A result cannot be read, or breaks the schema in another way, such as a wrong type. */
        INVALID_RESULT
    }

    @Override
    public String toString() {
        return method + (path.isEmpty() ? "" : " at " + path) + ": " + detail;
    }
}
