package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Revisions;
import dev.agentstore.runtime.transport.Transport;
import dev.agentstore.runtime.transport.TransportOptions;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.ValueSchema;
import java.lang.reflect.Method;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plugin's output, found by reflection from the name of its package. */
final class GeneratedPackage {
    private static final String STUB = "Stub";

    private final String name;
    private final ClassLoader loader;
    private final Revisions revisions;
    private final List<MethodDescriptor<?, ?>> methods = new ArrayList<>();

    GeneratedPackage(String name, ClassLoader loader) {
        this.name = name;
        this.loader = loader;
        for (Method accessor : Reflection.methodsOf(type("AppServerStubs"))) {
            String stub = accessor.getReturnType().getSimpleName();
            if (stub.endsWith(STUB)) {
                find("method." + stub.substring(0, stub.length() - STUB.length()) + "Methods")
                        .ifPresent(table -> Reflection.constants(table, MethodDescriptor.class)
                                .forEach(methods::add));
            }
        }
        this.revisions = Reflection.constants(type("method.ProtocolRevisions"), Revisions.class)
                .get(0);
    }

    /** The schema's revisions that the package was generated for, oldest first. */
    List<String> revisionsOf(RawSchema schema) {
        List<String> shared =
                schema.revisions().stream().filter(revisions::isKnown).toList();
        return shared.isEmpty() ? schema.revisions() : shared;
    }

    Revisions revisions() {
        return revisions;
    }

    List<MethodDescriptor<?, ?>> methods() {
        return methods;
    }

    @SuppressWarnings("unchecked") // A descriptor only ever gets values that its own codecs made.
    MethodDescriptor<Object, @Nullable Object> method(String wireName) {
        return (MethodDescriptor<Object, @Nullable Object>) methods.stream()
                .filter(method -> method.name().equals(wireName))
                .findFirst()
                .orElseThrow(() -> lacks("method", wireName));
    }

    NotificationDescriptor<?> notification(String wireName) {
        return find("method.Notifications").stream()
                .flatMap(table -> Reflection.constants(table, NotificationDescriptor.class).stream())
                .filter(notification -> notification.name().equals(wireName))
                .findFirst()
                .orElseThrow(() -> lacks("notification", wireName));
    }

    List<String> errorCodes() {
        return find("method.ErrorCodes")
                .map(table -> Reflection.constants(table, String.class))
                .orElse(List.of());
    }

    ProtocolDescriptor protocol() {
        return Reflection.constants(type("AppServerProtocol"), ProtocolDescriptor.class)
                .get(0);
    }

    Map<?, ?> httpRouteTable() {
        Method table = Reflection.methodsNamed(type("AppServerProtocol"), "httpRouteTable")
                .get(0);
        return (Map<?, ?>) Objects.requireNonNull(Reflection.call(table, protocol()));
    }

    Object stubs(Caller caller) {
        return Reflection.create(type("AppServerStubs"), List.of(Caller.class), caller);
    }

    Transport transport(URI url) {
        Class<?> type = type(url.getScheme().equals("ws") ? "WebSocketTransport" : "HttpTransport");
        // A heartbeat would put a frame on the wire that no check sent.
        TransportOptions options =
                TransportOptions.builder().heartbeat(Duration.ZERO).build();
        return (Transport) Reflection.create(type, List.of(URI.class, TransportOptions.class), url, options);
    }

    @SuppressWarnings("unchecked") // A codec only ever gets values that it made.
    Binding bind(ValueSchema schema, Codec<?> codec, String revision) {
        return new Binding(schema, (Codec<@Nullable Object>) codec, revisions.dialect(revision));
    }

    private AssertionError lacks(String kind, String wireName) {
        return new AssertionError(name + " has no " + kind + " '" + wireName + "'. Was it generated from this schema?");
    }

    private Class<?> type(String simpleName) {
        return find(simpleName)
                .orElseThrow(() -> new IllegalArgumentException("Found no class " + name + "." + simpleName + ". Is '"
                        + name + "' the packageName that the plugin was given?"));
    }

    private Optional<Class<?>> find(String simpleName) {
        try {
            return Optional.of(loader.loadClass(name + "." + simpleName));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }
}
