package dev.agentstore.codegen.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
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
import java.util.Collections;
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
    /** The types of {@code java.lang} that generated code names. A definition of the same name would hide one. */
    private static final Set<String> JAVA_LANG = Set.of(
            "Boolean",
            "Deprecated",
            "Double",
            "IllegalStateException",
            "Integer",
            "Long",
            "Object",
            "Override",
            "String",
            "SuppressWarnings");

    private record Output(
            ClassName name, Supplier<TypeSpec.Builder> type, Set<String> hiddenNames, List<Member> members) {}

    private final Target target;
    private final Protocol protocol;
    private final List<Output> outputs = new ArrayList<>();
    private final Map<String, List<TaggedUnion>> unionsOfRecord = new HashMap<>();
    private final boolean hidesJavaLang;
    private final boolean hasDeprecatedTypes;

    private JavaEmitter(Protocol protocol, String packageName) {
        this.target = new Target(protocol, packageName);
        this.protocol = protocol;
        this.hidesJavaLang =
                !Collections.disjoint(JAVA_LANG, protocol.definitions().keySet());
        this.hasDeprecatedTypes = protocol.definitions().values().stream()
                .anyMatch(type -> type.traits().deprecated());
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
        return Stream.concat(emitter.outputs.parallelStream().map(emitter::render), emitter.packageInfos())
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
                outputs.add(new Output(
                        plan.name(), record, Set.of(), method.params().members()));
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
            outputs.add(new Output(name, () -> new TaggedUnionEmitter(target, union).emit(), Set.of(), members));
        } else if (definition instanceof UntaggedUnion union) {
            add(name, () -> new UntaggedUnionEmitter(target, union).emit());
        }
    }

    /** A record that is a case of a union inherits the union's nested types, which hide others of the same name. */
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
        RecordPlan plan = RecordPlan.of(name, object, target.direction(object), inherited);
        CodeBlock gate = Rules.gate(object.traits().since(), object.traits().until());
        Supplier<TypeSpec.Builder> record = () -> new RecordEmitter(target, plan)
                .emit("The schema's " + Javadoc.code(object.name()) + " object.", gate)
                .addSuperinterfaces(
                        unions.stream().map(union -> target.model(union.name())).toList());
        outputs.add(new Output(name, record, hidden, object.members()));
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
        outputs.add(new Output(name, type, Set.of(), List.of()));
    }

    private SourceFile render(Output output) {
        TypeSpec.Builder builder =
                output.type().get().alwaysQualify(output.hiddenNames().toArray(String[]::new));
        if (hasDeprecatedTypes) {
            builder.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "deprecation")
                    .build());
        }
        // In an expression, a constant such as URL would hide a type of that name.
        builder.build().fieldSpecs().forEach(field -> builder.alwaysQualify(field.name()));
        String packageName = output.name().packageName();
        JavaFile file = JavaFile.builder(packageName, builder.build())
                .indent("    ")
                .skipJavaLangImports(!hidesJavaLang)
                .build();
        String code = file.toString();
        refuseHiddenPackages(output, code);
        return SourceFile.of(packageName, output.name().simpleName(), code);
    }

    /** Where two types share a name, one goes by its full name, and Java takes a variable for the start of that. */
    private static void refuseHiddenPackages(Output output, String code) {
        for (Member member : output.members()) {
            for (String packageName :
                    List.of(Api.CODEC.packageName(), output.name().packageName())) {
                if (packageName.startsWith(member.javaName() + ".")
                        && code.indexOf(packageName + ".", code.indexOf("/**")) >= 0) {
                    throw new SchemaException(
                            member.traits().location(),
                            "The Java name " + member.javaName() + " would hide the package " + packageName
                                    + ". Choose another with \"x-java-name\".");
                }
            }
        }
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
