package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.IntegerFormats;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares the types of two values, down to the definitions that they name. */
final class TypeRules {
    private static final List<Type.Kind> NUMBERS_BY_RANGE = List.of(Type.Kind.INT, Type.Kind.LONG, Type.Kind.DOUBLE);

    private final Protocol before;
    private final Protocol after;
    private final Elements.Comparison<Definition> definitions;

    TypeRules(Protocol before, Protocol after, Elements.Comparison<Definition> definitions) {
        this.before = before;
        this.after = after;
        this.definitions = definitions;
    }

    /**
     * Reports how a value's type changed.
     *
     * @param breaksSource whether the Java that holds the value changed
     * @return whether a change was reported that accounts for that
     */
    boolean compare(Site site, Type old, Type now, boolean breaksSource) {
        if (old instanceof Type.Any || now instanceof Type.Any) {
            return !old.equals(now) && retyped(site, freeFormRelation(old, now), old, now, breaksSource);
        }
        if (old instanceof Type.OrNull || now instanceof Type.OrNull) {
            boolean changed = nullability(site, old instanceof Type.OrNull, now instanceof Type.OrNull, breaksSource);
            return compare(site, old.nonNull(), now.nonNull(), breaksSource) || changed;
        }
        if (old instanceof Type.ListOf oldList && now instanceof Type.ListOf newList) {
            ConstraintRules.compare(site, old.constraints(), now.constraints());
            return compare(site, oldList.element(), newList.element(), breaksSource);
        }
        if (old instanceof Type.MapOf oldMap && now instanceof Type.MapOf newMap) {
            ConstraintRules.compare(site, old.constraints(), now.constraints());
            return compare(site, oldMap.value(), newMap.value(), breaksSource);
        }
        if (old instanceof Type.Named oldName && now instanceof Type.Named newName) {
            definitions.compare(site, before.definition(oldName), after.definition(newName));
            return !old.equals(now) && retyped(site.offTheWire(), Rule.JAVA_SIGNATURE_CHANGED, old, now, breaksSource);
        }
        if (old instanceof Type.Scalar oldScalar && now instanceof Type.Scalar newScalar) {
            ConstraintRules.compare(site, IntegerFormats.withBounds(old), IntegerFormats.withBounds(now));
            if (oldScalar.kind() == newScalar.kind()) {
                format(site, oldScalar, newScalar);
                return false;
            }
        }
        return !old.equals(now) && retyped(site, relation(old, now), old, now, breaksSource);
    }

    private static boolean nullability(Site site, boolean was, boolean is, boolean breaksSource) {
        if (was != is) {
            site.report(
                    is ? Rule.NULL_ALLOWED : Rule.NULL_FORBIDDEN,
                    is ? "it may now hold null" : "it may no longer hold null",
                    breaksSource);
        }
        return was != is;
    }

    private static boolean retyped(Site site, Rule rule, Type old, Type now, boolean breaksSource) {
        site.report(rule, TypeText.PLAIN.of(old) + " is now " + TypeText.PLAIN.of(now), breaksSource);
        return true;
    }

    private static void format(Site site, Type.Scalar old, Type.Scalar now) {
        String format = restrictingFormat(now);
        if (!Objects.equals(restrictingFormat(old), format)) {
            site.report(
                    format == null ? Rule.CONSTRAINT_LOOSENED : Rule.CONSTRAINT_TIGHTENED,
                    format == null ? "it need not have a format" : "its format is now " + format);
        }
    }

    /** An integer's format counts by its bounds, and one that only names the Java type allows all that the type does. */
    private static @Nullable String restrictingFormat(Type.Scalar scalar) {
        String format = scalar.format();
        return scalar.kind().isInteger() || "double".equals(format) ? null : format;
    }

    /** Judges two different types, of which one at least is any JSON or nothing but null. */
    private static Rule freeFormRelation(Type old, Type now) {
        if (coversFreely(now, old)) {
            return Rule.TYPE_WIDENED;
        }
        return coversFreely(old, now) ? Rule.TYPE_NARROWED : Rule.TYPE_CHANGED;
    }

    private static boolean coversFreely(Type wide, Type narrow) {
        return wide.equals(new Type.Any()) || (wide instanceof Type.OrNull && narrow.equals(new Type.Any(true)));
    }

    /** Judges two types of unlike form. Whatever is not known to be milder counts as a break both ways. */
    private Rule relation(Type old, Type now) {
        if (isString(before, old) && isString(after, now)) {
            // A reader takes any string for a string or a set, so only a constant can be left behind.
            if (old instanceof Type.Constant) {
                return covers(after, now, old) ? Rule.TYPE_WIDENED : Rule.TYPE_CHANGED;
            }
            return isAnyString(after, now) ? Rule.CONSTRAINT_LOOSENED : Rule.TYPE_NARROWED;
        }
        if (covers(after, now, old)) {
            return Rule.TYPE_WIDENED;
        }
        return covers(before, old, now) ? Rule.TYPE_NARROWED : Rule.TYPE_CHANGED;
    }

    private static boolean covers(Protocol protocol, Type wide, Type narrow) {
        Definition definition = wide instanceof Type.Named named ? protocol.definition(named) : null;
        if (definition instanceof UntaggedUnion union) {
            return union.uses().contains(narrow);
        }
        if (narrow instanceof Type.Constant constant) {
            if (definition instanceof EnumType set) {
                return constant.kind() == Type.Kind.STRING
                        && (!set.closed()
                                || set.values().stream()
                                        .anyMatch(value -> value.value()
                                                .equals(constant.value().asString())));
            }
            return wide instanceof Type.Scalar scalar && scalar.kind() == constant.kind() && isUnconstrained(scalar);
        }
        return wide instanceof Type.Scalar large
                && narrow instanceof Type.Scalar small
                && NUMBERS_BY_RANGE.contains(small.kind())
                && NUMBERS_BY_RANGE.indexOf(small.kind()) < NUMBERS_BY_RANGE.indexOf(large.kind());
    }

    private static boolean isString(Protocol protocol, Type type) {
        return (type instanceof Type.Scalar scalar && scalar.kind() == Type.Kind.STRING)
                || (type instanceof Type.Constant constant && constant.kind() == Type.Kind.STRING)
                || (type instanceof Type.Named named && protocol.definition(named) instanceof EnumType);
    }

    private static boolean isAnyString(Protocol protocol, Type string) {
        return string instanceof Type.Named named
                ? protocol.definition(named) instanceof EnumType set && !set.closed()
                : string instanceof Type.Scalar scalar && isUnconstrained(scalar);
    }

    private static boolean isUnconstrained(Type.Scalar scalar) {
        return IntegerFormats.withBounds(scalar).isEmpty() && restrictingFormat(scalar) == null;
    }
}
