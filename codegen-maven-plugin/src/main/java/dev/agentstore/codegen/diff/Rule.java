package dev.agentstore.codegen.diff;

import static dev.agentstore.codegen.diff.Direction.REPLY;
import static dev.agentstore.codegen.diff.Direction.REQUEST;

import java.util.List;

/** A kind of change, and the directions in which it breaks the wire. Users' builds hold the ids: never change one. */
public enum Rule {
    REVISION_ADDED("revision-added"),
    REVISION_REMOVED("revision-removed", REQUEST),
    SINCE_MISSING("since-missing", REQUEST, REPLY),
    CONNECTION_CHANGED("connection-changed", REQUEST),
    METHOD_ADDED("method-added"),
    METHOD_REMOVED("method-removed", REQUEST),
    ROUTE_ADDED("route-added"),
    ROUTE_CHANGED("route-changed", REQUEST),
    ROUTE_REMOVED("route-removed", REQUEST),
    REPLAY_WITHDRAWN("replay-withdrawn", REQUEST),
    NOTIFICATION_ADDED("notification-added"),
    NOTIFICATION_REMOVED("notification-removed", REPLY),
    ERROR_ADDED("error-added"),
    ERROR_REMOVED("error-removed"),
    TYPE_ADDED("type-added"),
    TYPE_REMOVED("type-removed"),
    TYPE_WIDENED("type-widened", REPLY),
    TYPE_NARROWED("type-narrowed", REQUEST),
    TYPE_CHANGED("type-changed", REQUEST, REPLY),
    OPTIONAL_MEMBER_ADDED("optional-member-added"),
    REQUIRED_MEMBER_ADDED("required-member-added", REQUEST),
    OPTIONAL_MEMBER_REMOVED("optional-member-removed", REQUEST),
    REQUIRED_MEMBER_REMOVED("required-member-removed", REQUEST, REPLY),
    MEMBER_RENAMED("member-renamed", REQUEST, REPLY),
    MEMBER_MADE_REQUIRED("member-made-required", REQUEST),
    MEMBER_MADE_OPTIONAL("member-made-optional", REPLY),
    NULL_ALLOWED("null-allowed", REPLY),
    NULL_FORBIDDEN("null-forbidden", REQUEST),
    DEFAULT_CHANGED("default-changed", REQUEST),
    CONSTRAINT_TIGHTENED("constraint-tightened", REQUEST),
    CONSTRAINT_LOOSENED("constraint-loosened"),
    VALUE_ADDED("value-added"),
    VALUE_REMOVED("value-removed", REQUEST),
    CASE_ADDED("case-added"),
    CASE_REMOVED("case-removed", REQUEST),
    ALTERNATIVE_ADDED("alternative-added", REPLY),
    ALTERNATIVE_REMOVED("alternative-removed", REQUEST),
    ATTRIBUTE_CHANGED("attribute-changed"),
    JAVA_NAME_CHANGED("java-name-changed"),
    JAVA_SIGNATURE_CHANGED("java-signature-changed");

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Direction> breaks;

    Rule(String id, Direction... breaks) {
        this.id = id;
        this.breaks = List.of(breaks);
    }

    /** Returns the id that reports show and acknowledgements quote. */
    public String id() {
        return id;
    }

    /** Tells whether such a change breaks the wire for values that travel this way. */
    public boolean breaksWire(Direction direction) {
        return breaks.contains(direction);
    }
}
