package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.MethodSchema;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One overload of one stub method, with its arguments.
 *
 * @param stub the sub-client
 * @param overload its method
 * @param arguments what to pass
 * @param params the JSON that those arguments stand for
 */
record StubCall(Object stub, Method overload, List<Object> arguments, JsonNode params) {
    /** Finds the stubs by the names that the schema gives them, so that one bound to the wrong method shows. */
    static List<StubCall> allFor(MethodSchema method, Object stubs, Codec<Object> paramsCodec, JsonNode params) {
        String[] segments = method.name().split("[/.]", 2);
        String unnamed = segments.length == 2 ? segments[0] : "connection";
        String client = method.json()
                .path("x-client")
                .asString(method.json().path("x-host").asBoolean(false) ? "host" : unnamed);
        String name = method.json().path("x-java-name").asString(segments[segments.length - 1]);
        Object record = paramsCodec.fromJson(params.toString());
        List<StubCall> calls = new ArrayList<>();
        for (Object root : List.of(stubs, Reflection.get(stubs, "async"))) {
            Object stub = Reflection.get(root, client);
            for (Method overload : Reflection.methodsNamed(stub.getClass(), name)) {
                boolean takesRecord =
                        overload.getParameterCount() == 1 && overload.getParameterTypes()[0].isInstance(record);
                calls.add(
                        takesRecord
                                ? new StubCall(stub, overload, List.of(record), params)
                                : withRequiredOnly(method, stub, overload, params));
            }
        }
        return calls;
    }

    /** Calls the stub and waits. An asynchronous one must fail through its future, never by throwing. */
    @Nullable
    Object invoke() {
        if (overload.getReturnType() != CompletableFuture.class) {
            return Reflection.call(overload, stub, arguments.toArray());
        }
        CompletableFuture<?> future;
        try {
            future =
                    (CompletableFuture<?>) Objects.requireNonNull(Reflection.call(overload, stub, arguments.toArray()));
        } catch (RuntimeException e) {
            throw new AssertionError("throws instead of failing its future: " + e, e);
        }
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static StubCall withRequiredOnly(MethodSchema method, Object stub, Method overload, JsonNode params) {
        List<String> required = method.paramsSchema().shapes().get(0).members().values().stream()
                .filter(Member::requiredInEveryRevision)
                .map(Member::name)
                .toList();
        Expect.equal("the parameter count of " + overload, required.size(), overload.getParameterCount());
        List<Object> arguments = new ArrayList<>();
        for (Class<?> type : overload.getParameterTypes()) {
            arguments.add(argument(type, params.path(required.get(arguments.size()))));
        }
        return new StubCall(
                stub, overload, arguments, ((ObjectNode) params).deepCopy().retain(required));
    }

    private static Object argument(Class<?> type, JsonNode value) {
        return switch (type.getName()) {
            case "java.lang.String" -> value.asString();
            case "boolean" -> value.asBoolean();
            case "int" -> value.asInt();
            case "long" -> value.asLong();
            case "double" -> value.asDouble();
            default ->
                Objects.requireNonNull(
                        Reflection.constants(type, Codec.class).get(0).fromTree(value));
        };
    }

    @Override
    public String toString() {
        return Arrays.stream(overload.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(
                        ", ", stub.getClass().getSimpleName() + "." + overload.getName() + "(", ")"));
    }
}
