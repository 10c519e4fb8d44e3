package dev.agentstore.testkit.conformance;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reaches the public members of generated classes. What they throw comes out as it was thrown. */
final class Reflection {
    /** What the plugin appends to the name of a method or sub-client that Java has reserved. */
    private static final List<String> RESERVED_NAME_SUFFIXES = List.of("", "call", "client");

    private static final Pattern PLAIN = Pattern.compile("[A-Za-z][\\w./: -]*");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]");

    private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
            return methodsOf(type).stream().collect(Collectors.groupingBy(method -> letters(method.getName())));
        }
    };

    private Reflection() {}

    /** Reduces a name so that {@code install-entry}, {@code install_entry} and {@code installEntry} are equal. */
    static String letters(String name) {
        return NOT_LETTERS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Whether a name has the same letters in Java. The plugin spells out symbols and other scripts. */
    static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches();
    }

    static List<Method> methodsNamed(Class<?> type, String name) {
        Map<String, List<Method>> methods = METHODS.get(type);
        return RESERVED_NAME_SUFFIXES.stream()
                .map(suffix -> methods.getOrDefault(letters(name) + suffix, List.of()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " has no method named after '" + name + "'"
                        + (isPlain(name) ? "" : ". For the checks to find it, give it an x-java-name")));
    }

    static boolean hasMethod(Object target, String name) {
        return METHODS.get(target.getClass()).containsKey(letters(name));
    }

    static List<Method> methodsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    static @Nullable Object call(Method method, @Nullable Object target, @Nullable Object... arguments) {
        return unwrapped(() -> method.invoke(target, arguments));
    }

    /** Calls an accessor, such as {@code skills()}. */
    static Object get(Object target, String name) {
        return Objects.requireNonNull(call(methodsNamed(target.getClass(), name).get(0), target));
    }

    static Object create(Class<?> type, List<Class<?>> parameters, Object... arguments) {
        return unwrapped(
                () -> type.getConstructor(parameters.toArray(Class<?>[]::new)).newInstance(arguments));
    }

    static <T> List<T> constants(Class<?> owner, Class<T> type) {
        return Arrays.stream(owner.getFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) && type.isAssignableFrom(field.getType()))
                .map(field -> type.cast(unwrapped(() -> field.get(null))))
                .toList();
    }

    private static <T> T unwrapped(Callable<T> reflective) {
        try {
            return reflective.call();
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (Exception e) {
            throw new IllegalStateException("Cannot reach the generated code: " + e, e);
        }
    }
}
