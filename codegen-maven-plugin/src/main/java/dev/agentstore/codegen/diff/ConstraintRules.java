package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.model.Constraint;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Compares constraints. Clients check them only when sending, so none can break a reply. */
final class ConstraintRules {
    private ConstraintRules() {}

    static void compare(Site site, Map<Constraint, JsonNode> before, Map<Constraint, JsonNode> after) {
        for (Constraint constraint : Constraint.values()) {
            JsonNode old = before.get(constraint);
            JsonNode now = after.get(constraint);
            if (!isSame(old, now)) {
                boolean looser = now == null || (old != null && allowsAsMuch(constraint, old, now));
                site.report(
                        looser ? Rule.CONSTRAINT_LOOSENED : Rule.CONSTRAINT_TIGHTENED,
                        constraint.keyword() + " was " + text(old) + " and is now " + text(now));
            }
        }
    }

    /** A format's bound is another kind of node than the same number in a schema. */
    private static boolean isSame(@Nullable JsonNode old, @Nullable JsonNode now) {
        if (old != null && now != null && old.isNumber()) {
            return old.decimalValue().compareTo(now.decimalValue()) == 0;
        }
        return Objects.equals(old, now);
    }

    private static boolean allowsAsMuch(Constraint constraint, JsonNode old, JsonNode now) {
        return switch (constraint) {
            case MULTIPLE_OF -> old.decimalValue().remainder(now.decimalValue()).compareTo(BigDecimal.ZERO) == 0;

            case ALLOWED_VALUES -> now.values().containsAll(old.values());
            // Whether one pattern matches all that another does cannot be told at a glance.
            case PATTERN -> false;
            default -> constraint.tighter(old, now).equals(old);
        };
    }

    private static String text(@Nullable JsonNode limit) {
        return limit == null ? "not set" : limit.toString();
    }
}
