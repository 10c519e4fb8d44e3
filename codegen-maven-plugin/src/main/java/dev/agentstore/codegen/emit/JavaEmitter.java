package dev.agentstore.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.UntaggedUnion;
import dev.agentstore.codegen.problem.SchemaException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Emits all Java source for a protocol. The same protocol and package always give the same text. */
public final class JavaEmitter {
    private final Target target;
    private final Protocol protocol;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, List<TaggedUnion>> unionsOfRecord = new HashMap<>();

    private JavaEmitter(Protocol protocol, String packageName) {
        this.target = new Target(protocol, packageName);
        this.protocol = protocol;
    }

    /**
     * Returns the source files, in the order of their paths.
     *
     * @throws SchemaException if a name in the schema does not go with this package
     */
    public static List<SourceFile> emit(Protocol protocol, String packageName) {
        JavaEmitter emitter = new JavaEmitter(protocol, packageName);
        emitter.addModel();
        emitter.addCalls();
        emitter.addTransports();
        return Stream.concat(new Printer(protocol).print(emitter.drafts).stream(), emitter.packageInfos())
                .sorted(Comparator.comparing(SourceFile::path))
                .toList();
    }

    private void addModel() {
        for (Definition definition : protocol.definitions().values()) {
            if (definition instanceof TaggedUnion union) {
                union.cases().stream()
                        .filter(option -> !option.nested())
                        .forEach(option -> unionsOfRecord
                                .computeIfAbsent(option.type().name(), unused -> new ArrayList<>())
                                .add(union));
            }
        }
        protocol.definitions().values().forEach(this::addDefinition);
        for (Method method : protocol.methods()) {
            if (!method.params().members().isEmpty()) {
                RecordPlan plan =
                        RecordPlan.of(target.params(method), method.params(), Target.Direction.REQUEST, Set.of());
                String summary = "The params of " + Javadoc.code(method.name()) + ".";
                Supplier<TypeSpec.Builder> record =
                        () -> new RecordEmitter(target, plan).emit(summary, CodeBlock.of(""));
                drafts.add(
                        new Draft(plan.name(), record, Set.of(), method.params().members()));
            }
        }
    }

    private void addDefinition(Definition definition) {
        ClassName name = target.model(definition.name());
        if (definition instanceof ObjectType object) {
            addRecord(name, object);
        } else if (definition instanceof EnumType set) {
            add(name, () -> new EnumEmitter(target, set).emit());
        } else if (definition instanceof TaggedUnion union) {
            List<Member> members = union.cases().stream()
                    .flatMap(option -> option.type().members().stream())
                    .toList();
            drafts.add(new Draft(name, () -> new TaggedUnionEmitter(target, union).emit(), Set.of(), members));
        } else if (definition instanceof UntaggedUnion union) {
            add(name, () -> new UntaggedUnionEmitter(target, union).emit());
        }
    }

    /** A record that is a case of a union inherits the union's nested types, which hide imports of the same name. */
    private void addRecord(ClassName name, ObjectType object) {
        List<TaggedUnion> unions = unionsOfRecord.getOrDefault(object.name(), List.of());
        Set<String> inherited = new HashSet<>();
        Set<String> hidden = new HashSet<>();
        for (TaggedUnion union : unions) {
            inherited.addAll(TaggedUnionEmitter.accessors(union));
            union.cases().stream()
                    .filter(TaggedUnion.Case::nested)
                    .forEach(option -> hidden.add(option.type().name()));
        }
        RecordPlan plan = RecordPlan.of(name, object, target.direction(object.name()), inherited);
        CodeBlock gate = Rules.gate(object.traits().since(), object.traits().until());
        Supplier<TypeSpec.Builder> record = () -> new RecordEmitter(target, plan)
                .emit("The schema's " + Javadoc.code(object.name()) + " object.", gate)
                .addSuperinterfaces(
                        unions.stream().map(union -> target.model(union.name())).toList());
        drafts.add(new Draft(name, record, hidden, object.members()));
    }

    private void addCalls() {
        DescriptorEmitter descriptors = new DescriptorEmitter(target);
        add(target.table("Notifications"), descriptors::notifications);
        add(target.table("ErrorCodes"), descriptors::errorCodes);
        add(target.table("ProtocolRevisions"), descriptors::revisions);
        protocol.clients()
                .forEach((client, methods) ->
                        add(target.descriptors(client), () -> descriptors.methods(client, methods)));
        StubEmitter blocking = new StubEmitter(target, false);
        add(target.stub("NotificationListeners"), blocking::listeners);
        for (StubEmitter stubs : List.of(blocking, new StubEmitter(target, true))) {
            add(stubs.entryName(), stubs::entry);
            protocol.clients()
                    .forEach((client, methods) -> add(stubs.stubName(client), () -> stubs.stub(client, methods)));
        }
    }

    private void addTransports() {
        ProtocolEmitter emitter = new ProtocolEmitter(target);
        add(emitter.name(), emitter::protocol);
        if (protocol.connection() != null) {
            ClassName socket = target.root("WebSocketTransport");
            ClassName http = target.root("HttpTransport");
            add(
                    socket,
                    () -> emitter.transport(
                            socket,
                            Api.ABSTRACT_WEB_SOCKET_TRANSPORT,
                            "The protocol over one WebSocket: every method, and the notifications."));
            add(
                    http,
                    () -> emitter.transport(
                            http,
                            Api.ABSTRACT_HTTP_TRANSPORT,
                            "The protocol over HTTP: the methods of {@link AppServerProtocol#httpRouteTable()}."));
        }
    }

    private void add(ClassName name, Supplier<TypeSpec.Builder> type) {
        drafts.add(new Draft(name, type, Set.of(), List.of()));
    }

    private Stream<SourceFile> packageInfos() {
        return Stream.of(
                packageInfo(target.root("Any"), "The protocol's entry points: its stubs, tables and transports."),
                packageInfo(
                        target.model("Any"), "The protocol's params, results and notifications as immutable values."),
                packageInfo(target.table("Any"), "What the schema says about each method, notification and error."),
                packageInfo(target.stub("Any"), "Typed calls, one class for each sub-client."));
    }

    private static SourceFile packageInfo(ClassName inPackage, String doc) {
        String code = """
                /** %s */
                @NullMarked
                package %s;

                import org.jspecify.annotations.NullMarked;
                """.formatted(doc, inPackage.packageName());
        return SourceFile.of(inPackage.packageName(), "package-info", code);
    }
}
