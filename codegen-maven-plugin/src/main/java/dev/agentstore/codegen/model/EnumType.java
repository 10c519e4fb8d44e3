package dev.agentstore.codegen.model;

import java.util.List;

/**
 * A set of strings.
 *
 * @param closed whether other strings are refused when sending
 */
public record EnumType(String name, List<Value> values, boolean closed, Traits traits) implements Definition {
    /** One string of the set, and its Java constant. */
    public record Value(String value, String javaName, Traits traits) {}

    @Override
    public List<Type> uses() {
        return List.of();
    }
}
