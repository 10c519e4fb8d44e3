package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.model.Type;
import java.util.function.UnaryOperator;

/**
 * Puts a type into words, such as {@code list of SkillSummary}.
 *
 * @param name writes the name of a definition
 * @param literal writes a JSON value
 */
public record TypeText(UnaryOperator<String> name, UnaryOperator<String> literal) {
    static final TypeText PLAIN = new TypeText(UnaryOperator.identity(), UnaryOperator.identity());

    /** Returns the words for a type, without its constraints. */
    public String of(Type type) {
        if (type instanceof Type.Named named) {
            return name.apply(named.name());
        }
        if (type instanceof Type.OrNull nullable) {
            return of(nullable.value()) + " or null";
        }
        if (type instanceof Type.ListOf list) {
            return "list of " + inner(list.element());
        }
        if (type instanceof Type.MapOf map) {
            return "map of " + inner(map.value());
        }
        if (type instanceof Type.Constant constant) {
            return literal.apply(constant.value().toString());
        }
        if (type instanceof Type.Scalar scalar) {
            return ProtocolDiff.word(scalar.kind());
        }
        return type instanceof Type.Any any && any.onlyNull() ? "null" : "any";
    }

    private String inner(Type type) {
        return type instanceof Type.OrNull ? "(" + of(type) + ")" : of(type);
    }
}
