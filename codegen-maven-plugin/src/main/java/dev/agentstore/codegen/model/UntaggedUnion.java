package dev.agentstore.codegen.model;

import java.util.List;

/** A choice of types that only a value's shape tells apart. */
public record UntaggedUnion(String name, List<Alternative> alternatives, Traits traits) implements Definition {
    /** One choice, and the name of the record that wraps it. */
    public record Alternative(String javaName, Type type, boolean sensitive, Traits traits) {}

    @Override
    public List<Type> uses() {
        return alternatives.stream().map(Alternative::type).toList();
    }
}
