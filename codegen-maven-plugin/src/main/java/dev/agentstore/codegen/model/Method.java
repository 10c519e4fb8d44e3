package dev.agentstore.codegen.model;

import org.jspecify.annotations.Nullable;

/**
 * A method of the protocol.
 *
 * @param client the sub-client's accessor, such as {@code skills}
 * @param javaName the stub method
 * @param params the params as one object, which is not among the protocol's definitions and may have no members
 * @param idempotencyKey the param that makes a keyed call safe to repeat
 * @param evidence {@code observed}, {@code source} or {@code inferred}
 * @param unknownParams {@code deny}, {@code allow} or {@code skip}
 */
public record Method(
        String name,
        String client,
        String javaName,
        ObjectType params,
        Type result,
        @Nullable Route route,
        Replay replay,
        @Nullable String idempotencyKey,
        boolean slow,
        boolean host,
        @Nullable String evidence,
        String unknownParams,
        Traits traits) {

    /** Whether a call may be sent again. */
    public enum Replay {
        READ,
        KEYED,
        SAME,
        UNSAFE
    }

    Method with(ObjectType newParams, Traits newTraits) {
        return new Method(
                name,
                client,
                javaName,
                newParams,
                result,
                route,
                replay,
                idempotencyKey,
                slow,
                host,
                evidence,
                unknownParams,
                newTraits);
    }
}
