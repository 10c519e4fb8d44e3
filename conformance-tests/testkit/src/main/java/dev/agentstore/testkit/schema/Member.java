package dev.agentstore.testkit.schema;

import java.util.Optional;

/**
 * A declared member of an object.
 *
 * @param name the wire name
 * @param schema its value's schema, which also holds the member's extensions
 * @param required whether the revision always has it
 */
public record Member(String name, ValueSchema schema, boolean required) {
    /** {@return whether every revision has it, which makes it required in Java too} */
    public boolean requiredInEveryRevision() {
        return required && !schema.json().path("x-required").asBoolean(false);
    }

    /** {@return the name that earlier revisions gave this member, if it was renamed} */
    public Optional<String> renamedFrom() {
        return schema.json().optional("x-renamed-from").map(former -> former.asString());
    }

    /** {@return whether the value is a secret} */
    public boolean sensitive() {
        return schema.json().path("x-sensitive").asBoolean(false);
    }
}
