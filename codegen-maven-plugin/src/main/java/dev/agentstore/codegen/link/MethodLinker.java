package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.NameKind;
import dev.agentstore.codegen.naming.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Links methods, and names their sub-clients, stubs and params records. */
final class MethodLinker {
    private static final Pattern SEGMENT = Pattern.compile("[/.]");

    /** The JVM caps the size of the code that builds each table of descriptors. */
    private static final int MAX_METHODS = 5_000;

    private static final int MAX_METHODS_OF_CLIENT = 500;

    private final SchemaFiles files;
    private final TypeLinker types;
    private final History history;
    private final Set<String> wireNames = new HashSet<>();
    private final NameScope stubNames = NameScope.ofTypes();
    private final Map<String, NameScope> clients = new HashMap<>();

    MethodLinker(SchemaFiles files, TypeLinker types, History history) {
        this.files = files;
        this.types = types;
        this.history = history;
    }

    Method link(Node method) {
        Keywords.METHOD.check(method);
        String name = method.requiredText("name");
        if (!wireNames.add(name)) {
            method.placeOf("name").report("There is already a method \"" + name + "\".");
        }
        String[] segments = SEGMENT.split(name, 2);
        boolean host = method.flag("x-host");
        String usualClient = host ? "host" : segments.length > 1 ? segments[0] : "connection";
        String client = NameKind.CLIENT.from(method.text("x-client", usualClient));
        String javaName = NameScope.javaName(NameKind.METHOD, method, segments[segments.length - 1]);
        claim(client, javaName, method);

        String typeName = Words.of(name).pascal();
        List<Node> descriptors = descriptors(method);
        ObjectType params = params(method, typeName, descriptors);
        String replayWord = Keywords.choice(method, "x-replay", List.of("read", "keyed", "same", "unsafe"));
        Method.Replay replay =
                replayWord == null ? Method.Replay.UNSAFE : Method.Replay.valueOf(replayWord.toUpperCase(Locale.ROOT));
        Node route = method.object("x-http");
        return new Method(
                name,
                client,
                javaName,
                params,
                result(method, typeName),
                route == null ? null : new RouteLinker(types).link(route, params),
                replay,
                idempotencyKey(method, replay, descriptors),
                method.flag("x-slow"),
                host,
                Keywords.choice(method, "x-evidence", List.of("observed", "source", "inferred")),
                Objects.requireNonNullElse(
                        Keywords.choice(method, "x-unknown-params", List.of("deny", "allow", "skip")), "deny"),
                history.traits(method));
    }

    private void claim(String client, String javaName, Node method) {
        NameScope methods = clients.computeIfAbsent(client, unused -> {
            String remedy = "Choose another sub-client with \"x-client\".";
            stubNames.claim(Words.of(client).pascal() + "Stub", method, remedy);
            stubNames.claim(Words.of(client).pascal() + "AsyncStub", method, remedy);
            return NameScope.ofMembers();
        });
        methods.claim(Words.of(javaName).constant(), method);
        if (methods.size() == MAX_METHODS_OF_CLIENT + 1 || wireNames.size() == MAX_METHODS + 1) {
            method.report("This method is past the limit of " + MAX_METHODS_OF_CLIENT + " for one sub-client or "
                    + MAX_METHODS + " in all.");
        }
    }

    private List<Node> descriptors(Node method) {
        List<Node> descriptors = method.items("params").stream()
                .map(files::dereference)
                .filter(Objects::nonNull)
                .toList();
        String structure = Keywords.choice(method, "paramStructure", List.of("by-name", "by-position", "either"));
        if ("by-position".equals(structure) && !descriptors.isEmpty()) {
            method.placeOf("paramStructure")
                    .report("\"by-position\" params are not supported: the runtime sends params as an object.");
        }
        return descriptors;
    }

    private ObjectType params(Node method, String typeName, List<Node> descriptors) {
        String name = descriptors.isEmpty() ? typeName + "Params" : types.claimName(typeName + "Params", method);
        ObjectLinker members = new ObjectLinker(types, history, false);
        for (Node descriptor : descriptors) {
            Node schema = schemaOf(descriptor);
            if (schema != null) {
                members.add(
                        typeName,
                        descriptor.requiredText("name"),
                        List.of(schema, descriptor),
                        List.of(schema),
                        descriptor.flag("required"));
            }
        }
        Traits traits = Traits.at(method.placeOf("params").location());
        return new ObjectType(name, members.finish(), true, Map.of(), traits);
    }

    private Type result(Node method, String typeName) {
        Node result = method.get("result");
        if (result == null) {
            method.report("A method without \"result\" is a notification to the server, which is not supported. Give"
                    + " it a result, or list it in \"x-notifications\" if it is the server that sends it.");
            return new Type.Any();
        }
        Node descriptor = files.dereference(result);
        Node schema = descriptor == null ? null : schemaOf(descriptor);
        return schema == null ? new Type.Any() : types.link(types.shapes().of(schema), typeName + "Result");
    }

    private static @Nullable Node schemaOf(Node descriptor) {
        Keywords.DESCRIPTOR.check(descriptor);
        if (!descriptor.has("schema")) {
            descriptor.report("\"schema\" is missing.");
        }
        return descriptor.get("schema");
    }

    private static @Nullable String idempotencyKey(Node method, Method.Replay replay, List<Node> descriptors) {
        List<Node> keys = descriptors.stream()
                .filter(param -> param.flag("x-idempotency-key"))
                .toList();
        if (replay != Method.Replay.KEYED) {
            return null;
        }
        if (keys.size() != 1) {
            method.placeOf("x-replay").report("A keyed method needs exactly one param with \"x-idempotency-key\".");
            return null;
        }
        return keys.get(0).text("name");
    }
}
