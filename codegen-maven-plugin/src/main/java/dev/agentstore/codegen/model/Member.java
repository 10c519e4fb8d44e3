package dev.agentstore.codegen.model;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A member of an object, or a param.
 *
 * @param name the key on the wire
 * @param javaName the accessor; a renamed member shares it with the member that it replaces
 * @param nullIsAbsent whether null says no more than leaving the member out, though its type allows null
 * @param renamedFrom the member that this one replaces from its first revision on
 */
public record Member(
        String name,
        String javaName,
        Type type,
        Presence presence,
        boolean nullIsAbsent,
        boolean sensitive,
        @Nullable JsonNode defaultValue,
        @Nullable String renamedFrom,
        Traits traits) {

    /** Whether a member has to be there. */
    public enum Presence {
        REQUIRED,
        /** Always there in the revisions that have the member, which are not all. */
        REQUIRED_IN_ITS_REVISIONS,
        OPTIONAL
    }

    /** Returns this member with another accessor. */
    public Member withJavaName(String accessor) {
        return new Member(name, accessor, type, presence, nullIsAbsent, sensitive, defaultValue, renamedFrom, traits);
    }

    /** Tells whether every revision always has this member. */
    public boolean required() {
        return presence == Presence.REQUIRED;
    }
}
