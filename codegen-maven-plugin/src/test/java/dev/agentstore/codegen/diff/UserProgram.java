package dev.agentstore.codegen.diff;

import dev.agentstore.runtime.protocol.NoParams;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes, from compiled classes alone, a program that uses every part of them that the manual says is safe to use. */
final class UserProgram {
    private final List<String> members = new ArrayList<>();

    private UserProgram() {}

    static String using(List<Class<?>> types) {
        UserProgram program = new UserProgram();
        types.forEach(program::use);
        return """
                class Program {
                // Overloads, as assertion libraries have them, tell a primitive from its box.
                static int overloaded(boolean value) { return 0; }
                static int overloaded(double value) { return 0; }
                static String overloaded(Object value) { return ""; }
                %s
                }
                """.formatted(String.join("\n", program.members));
    }

    private void use(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isPublic(field.getModifiers())) {
                String declared = name(field.getGenericType()).replace(NoParams.class.getName(), "?");
                add("", declared + " value = " + name(type) + "." + field.getName() + ";");
            }
        }
        for (Class<?> parent : type.getInterfaces()) {
            add(name(type) + " it", name(parent) + " value = it;");
        }
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) {
                call(type, method);
            }
        }
        Arrays.stream(type.getConstructors())
                .filter(constructor -> !type.isRecord() || isPartOfARequest(type))
                .min(Comparator.comparingInt(Constructor::getParameterCount))
                .ifPresent(shortest -> add(parameters(shortest), "new " + name(type) + arguments(shortest) + ";"));
    }

    private static boolean isPartOfARequest(Class<?> type) {
        String name = type.getNestHost().getSimpleName();
        return name.startsWith("In") || name.endsWith("Params");
    }

    private void call(Class<?> type, Method method) {
        String receiver = Modifier.isStatic(method.getModifiers()) ? name(type) : "((" + name(type) + ") null)";
        String call = receiver + "." + method.getName() + arguments(method);
        String kind = method.getReturnType().isPrimitive() ? "int" : "String";
        add(
                parameters(method),
                method.getReturnType() == void.class
                        ? call + ";"
                        : name(method.getGenericReturnType()) + " value = " + call + "; " + kind + " kind = overloaded("
                                + call + ");");
    }

    private void add(String parameters, String body) {
        members.add("void use" + members.size() + "(" + parameters + ") { " + body + " }");
    }

    private static String parameters(Executable executable) {
        Type[] types = executable.getGenericParameterTypes();
        return IntStream.range(0, types.length)
                .mapToObj(i -> name(types[i]) + " argument" + i)
                .collect(Collectors.joining(", "));
    }

    private static String arguments(Executable executable) {
        return IntStream.range(0, executable.getParameterCount())
                .mapToObj(i -> "argument" + i)
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String name(Type type) {
        return type.getTypeName().replace('$', '.');
    }
}
