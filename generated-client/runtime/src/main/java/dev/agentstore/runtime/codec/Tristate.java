package dev.agentstore.runtime.codec;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A member for which null and absent mean different things.
 *
 * @param isPresent whether the member is there at all
 * @param value its value; null if the member is absent or null
 * @param <T> the type of the value
 */
public record Tristate<T>(boolean isPresent, @Nullable T value) {

    /** Checks that an absent member has no value. */
    public Tristate {
        if (!isPresent && value != null) {
            throw new IllegalArgumentException("an absent member has no value");
        }
    }

    /** The member is left out. */
    public static <T> Tristate<T> absent() {
        return new Tristate<>(false, null);
    }

    /** The member is an explicit null. */
    public static <T> Tristate<T> ofNull() {
        return new Tristate<>(true, null);
    }

    /** The member has this value. */
    public static <T> Tristate<T> of(T value) {
        return new Tristate<>(true, Objects.requireNonNull(value, "value"));
    }

    /** Whether the member is an explicit null. */
    public boolean isNull() {
        return isPresent && value == null;
    }

    @Override
    public String toString() {
        return isPresent ? String.valueOf(value) : "absent";
    }
}
