package dev.agentstore.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import dev.agentstore.codegen.model.Type;
import org.jspecify.annotations.Nullable;

/** The code that reads, writes and copies one value of a type. */
final class Values {
    private final Target target;
    private final boolean checked;

    /** Constraints are checked only when sending, so a type that is only received needs no code for them. */
    Values(Target target, boolean checked) {
        this.target = target;
        this.checked = checked;
    }

    /** Returns an expression that reads the value from {@code in}. */
    CodeBlock read(Type type, String in) {
        if (type instanceof Type.Scalar scalar) {
            return CodeBlock.of("$L.read$L()", in, word(scalar.kind()));
        }
        if (type instanceof Type.Constant constant) {
            return CodeBlock.of("$L.readConstant($L)", in, literal(constant));
        }
        if (type instanceof Type.ListOf list) {
            return CodeBlock.of("$L.readList($L)", in, codec(list.element(), false, 0));
        }
        if (type instanceof Type.MapOf map) {
            return CodeBlock.of("$L.readMap($L)", in, codec(map.value(), false, 0));
        }
        return type instanceof Type.Any any && !any.onlyNull()
                ? CodeBlock.of("$L.readJson()", in)
                : CodeBlock.of("$L.read($L)", codec(type, false, 0), in);
    }

    /** Returns the statements that write {@code value} to {@code writer}, an expression, and check it. */
    CodeBlock write(Type type, CodeBlock writer, CodeBlock value, boolean sensitive) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (sensitive) {
            code.addStatement("$L.writeSensitive($L, $L)", writer, shallowCodec(type, checked, 0), value);
        } else if (type instanceof Type.Scalar scalar) {
            String word = scalar.kind() == Type.Kind.INT ? "Long" : word(scalar.kind());
            code.addStatement("$L.write$L($L)", writer, word, value);
        } else if (type instanceof Type.Constant constant) {
            code.addStatement("$L.write$L($L)", writer, word(constant.kind()), literal(constant));
        } else if (type instanceof Type.ListOf list) {
            code.add("$L.writeList($L, $L);\n", writer, codec(list.element(), checked, 0), value);
        } else if (type instanceof Type.MapOf map) {
            code.add("$L.writeMap($L, $L);\n", writer, codec(map.value(), checked, 0), value);
        } else if (type instanceof Type.Any any && !any.onlyNull()) {
            code.addStatement("$L.writeJson($L)", writer, value);
        } else {
            code.addStatement("$L.write($L, $L)", writer, codec(type, checked, 0), value);
        }
        return checked ? code.add(Rules.check(type, "out", value)).build() : code.build();
    }

    /** Returns an expression for the type's codec. */
    CodeBlock codec(Type type) {
        return codec(type, checked, 0);
    }

    private CodeBlock codec(Type type, boolean withChecks, int depth) {
        CodeBlock codec = shallowCodec(type, withChecks, depth);
        String suffix = depth == 0 ? "" : Integer.toString(depth + 1);
        CodeBlock checks = Rules.check(type, "writer" + suffix, CodeBlock.of("item" + suffix));
        return !withChecks || checks.isEmpty()
                ? codec
                : CodeBlock.of(
                        "$T.checked($L, (writer$L, item$L) -> {\n$>$L$<})", Api.CODECS, codec, suffix, suffix, checks);
    }

    private CodeBlock shallowCodec(Type type, boolean withChecks, int depth) {
        if (type instanceof Type.Scalar scalar) {
            return CodeBlock.of("$T.$L", Api.CODECS, scalar.kind().name());
        }
        if (type instanceof Type.Named named) {
            return CodeBlock.of("$T.CODEC", target.model(named.name()));
        }
        if (type instanceof Type.ListOf list) {
            return CodeBlock.of("$T.listOf($L)", Api.CODECS, codec(list.element(), withChecks, depth + 1));
        }
        if (type instanceof Type.MapOf map) {
            return CodeBlock.of("$T.mapOf($L)", Api.CODECS, codec(map.value(), withChecks, depth + 1));
        }
        if (type instanceof Type.OrNull nullable) {
            return CodeBlock.of("$T.nullable($L)", Api.CODECS, codec(nullable.value(), withChecks, depth));
        }
        return CodeBlock.of("$T.$L", Api.CODECS, type instanceof Type.Any any && any.onlyNull() ? "NULL" : "JSON");
    }

    /** Returns the method of {@code Immutable} that copies such a value, or null if it cannot change anyway. */
    static @Nullable String copier(Type type) {
        return type instanceof Type.ListOf
                ? "list"
                : type instanceof Type.MapOf ? "map" : type instanceof Type.Any ? "json" : null;
    }

    static CodeBlock literal(Type.Constant constant) {
        return Rules.literal(constant.kind(), constant.value());
    }

    private static String word(Type.Kind kind) {
        return switch (kind) {
            case STRING -> "String";
            case BOOLEAN -> "Boolean";
            case INT -> "Int";
            case LONG -> "Long";
            case DOUBLE -> "Double";
        };
    }
}
