package dev.agentstore.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import dev.agentstore.codegen.model.Constraint;
import dev.agentstore.codegen.model.IntegerFormats;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The statements that hold a request to the schema's constraints and to the server's revision. */
final class Rules {
    private Rules() {}

    /** Returns the checks for a value that has just been written to {@code out}. */
    static CodeBlock check(Type type, String out, CodeBlock value) {
        CodeBlock.Builder code = CodeBlock.builder();
        IntegerFormats.withBounds(type).forEach((constraint, limit) -> {
            CodeBlock holds = condition(type, constraint, limit, value);
            if (holds != null) {
                code.add("$L.require($L,$W$S);\n", out, holds, problem(constraint, limit));
            }
        });
        return code.build();
    }

    /** Returns the checks of how many members an object has. */
    static CodeBlock checkMemberCount(ObjectType type, String count) {
        CodeBlock.Builder code = CodeBlock.builder();
        type.constraints().forEach((constraint, limit) -> {
            CodeBlock holds = compare(CodeBlock.of(count), Type.Kind.INT, constraint, limit.decimalValue());
            if (holds != null) {
                code.addStatement("out.require($L, $S)", holds, problem(constraint, limit));
            }
        });
        return code.build();
    }

    /** Returns the checks that the server's revision has what has just been written. */
    static CodeBlock gate(@Nullable String since, @Nullable String until) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (since != null) {
            code.addStatement("out.requireSince($S)", since);
        }
        if (until != null) {
            code.addStatement("out.requireBefore($S)", until);
        }
        return code.build();
    }

    static CodeBlock literal(Type.Kind kind, JsonNode value) {
        return switch (kind) {
            case STRING -> CodeBlock.of("$S", value.stringValue());
            case BOOLEAN -> CodeBlock.of("$L", value.booleanValue());
            case INT -> CodeBlock.of("$L", value.asString());
            case LONG -> CodeBlock.of("$LL", value.asString());
            case DOUBLE -> doubleLiteral(value.decimalValue());
        };
    }

    private static @Nullable CodeBlock condition(Type type, Constraint constraint, JsonNode limit, CodeBlock value) {
        Type.Kind kind = type instanceof Type.Scalar scalar ? scalar.kind() : Type.Kind.INT;
        return switch (constraint) {
            case MIN_LENGTH, MAX_LENGTH ->
                compare(
                        CodeBlock.of("$T.length($L)", Api.CHECKS, value),
                        Type.Kind.INT,
                        constraint,
                        limit.decimalValue());
            case MIN_ITEMS, MAX_ITEMS, MIN_PROPERTIES, MAX_PROPERTIES ->
                compare(CodeBlock.of("$L.size()", value), Type.Kind.INT, constraint, limit.decimalValue());
            case MINIMUM, MAXIMUM, EXCLUSIVE_MINIMUM, EXCLUSIVE_MAXIMUM ->
                compare(value, kind, constraint, limit.decimalValue());
            case PATTERN -> CodeBlock.of("$T.matches($L, $S)", Api.CHECKS, value, limit.stringValue());
            case MULTIPLE_OF -> CodeBlock.of("$T.isMultiple($L, $S)", Api.CHECKS, value, limit.asString());
            case UNIQUE_ITEMS -> CodeBlock.of("$T.isUnique($L)", Api.CHECKS, value);
            case ALLOWED_VALUES ->
                CodeBlock.of(
                        "$T.of($L).contains($L)",
                        Api.LIST,
                        limit.valueStream()
                                .filter(allowed -> fits(kind, allowed))
                                .map(allowed -> literal(kind, allowed))
                                .collect(CodeBlock.joining(",$W")),
                        value);
        };
    }

    private static boolean fits(Type.Kind kind, JsonNode value) {
        return kind == Type.Kind.INT ? value.canConvertToInt() : kind != Type.Kind.LONG || value.canConvertToLong();
    }

    /** Returns a comparison with a bound, or null if every value of the Java type meets it. */
    private static @Nullable CodeBlock compare(
            CodeBlock value, Type.Kind kind, Constraint constraint, BigDecimal bound) {
        boolean lower = constraint.isLowerBound();
        boolean exclusive = constraint == Constraint.EXCLUSIVE_MINIMUM || constraint == Constraint.EXCLUSIVE_MAXIMUM;
        String operator = (lower ? ">" : "<") + (exclusive ? "" : "=");
        if (kind == Type.Kind.DOUBLE) {
            return CodeBlock.of("$L $L $L", value, operator, doubleLiteral(bound));
        }
        BigInteger whole = bound.setScale(0, lower == exclusive ? RoundingMode.FLOOR : RoundingMode.CEILING)
                .toBigInteger();
        int bits = kind == Type.Kind.INT ? Integer.SIZE : Long.SIZE;
        BigInteger firstRefused = exclusive ? whole : whole.add(BigInteger.valueOf(lower ? -1 : 1));
        if (firstRefused.bitLength() >= bits && lower == (firstRefused.signum() < 0)) {
            return null;
        }
        if (whole.bitLength() >= bits) {
            return CodeBlock.of("false");
        }
        return CodeBlock.of("$L $L $L$L", value, operator, whole, whole.bitLength() < Integer.SIZE ? "" : "L");
    }

    private static CodeBlock doubleLiteral(BigDecimal number) {
        double nearest = Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, number.doubleValue()));
        // Not Double.toString, whose digits differ from one JDK to the next.
        String digits =
                nearest == 0 ? "0" : (nearest == number.doubleValue() ? number : new BigDecimal(nearest)).toString();
        return CodeBlock.of("$L$L", digits, digits.contains(".") || digits.contains("E") ? "" : ".0");
    }

    private static String problem(Constraint constraint, JsonNode limit) {
        String bound = limit.isArray()
                ? limit.valueStream().limit(20).map(JsonNode::asString).collect(Collectors.joining(", "))
                : limit.asString();
        String plural = bound.equals("1") ? "" : "s";
        return "must "
                + switch (constraint) {
                    case MIN_LENGTH -> "have at least " + bound + " character" + plural;
                    case MAX_LENGTH -> "have at most " + bound + " character" + plural;
                    case PATTERN -> "match " + bound;
                    case MINIMUM -> "be at least " + bound;
                    case MAXIMUM -> "be at most " + bound;
                    case EXCLUSIVE_MINIMUM -> "be more than " + bound;
                    case EXCLUSIVE_MAXIMUM -> "be less than " + bound;
                    case MULTIPLE_OF -> "be a multiple of " + bound;
                    case MIN_ITEMS -> "have at least " + bound + " item" + plural;
                    case MAX_ITEMS -> "have at most " + bound + " item" + plural;
                    case UNIQUE_ITEMS -> "not hold the same item twice";
                    case MIN_PROPERTIES -> "have at least " + bound + " member" + plural;
                    case MAX_PROPERTIES -> "have at most " + bound + " member" + plural;
                    case ALLOWED_VALUES ->
                        limit.size() > 20 ? "be a value that the schema lists" : "be one of " + bound;
                };
    }
}
