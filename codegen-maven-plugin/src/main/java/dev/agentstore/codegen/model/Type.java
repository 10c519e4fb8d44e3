package dev.agentstore.codegen.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The type of a value. A name that the schema gives to a scalar, list or map is replaced by what it stands for. */
public sealed interface Type {
    /** Returns the rules that a value must meet beyond its type, in the order of {@link Constraint}. */
    default Map<Constraint, JsonNode> constraints() {
        return Map.of();
    }

    /** Returns the type without {@link OrNull} around it. */
    default Type nonNull() {
        return this;
    }

    /** Returns what is left inside all lists, maps and nullability. */
    default Type innermost() {
        return this;
    }

    /** The scalars that Java tells apart. */
    enum Kind {
        STRING,
        BOOLEAN,
        INT,
        LONG,
        DOUBLE;

        /** Tells whether this is a whole number. */
        public boolean isInteger() {
            return this == INT || this == LONG;
        }
    }

    /** Free-form JSON: any value, null included, or for {@code "type": "null"} nothing else. */
    record Any(boolean onlyNull) implements Type {
        /** Allows any value. */
        public Any() {
            this(false);
        }
    }

    /** A string, number or boolean, with the schema's {@code format} if it has one. */
    record Scalar(Kind kind, @Nullable String format, Map<Constraint, JsonNode> constraints) implements Type {}

    /** The one value that a required member can have. It is no component of the Java record. */
    record Constant(Kind kind, JsonNode value) implements Type {}

    /** The {@link Definition} of this name. */
    record Named(String name) implements Type {}

    /** An array. */
    record ListOf(Type element, Map<Constraint, JsonNode> constraints) implements Type {
        @Override
        public Type innermost() {
            return element.innermost();
        }
    }

    /** An object whose member names are data. */
    record MapOf(Type value, Map<Constraint, JsonNode> constraints) implements Type {
        @Override
        public Type innermost() {
            return value.innermost();
        }
    }

    /** A value or JSON null. */
    record OrNull(Type value) implements Type {
        @Override
        public Type nonNull() {
            return value;
        }

        @Override
        public Type innermost() {
            return value.innermost();
        }
    }
}
