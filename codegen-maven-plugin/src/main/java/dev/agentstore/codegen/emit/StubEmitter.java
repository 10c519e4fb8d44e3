package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Notification;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.Words;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Emits the blocking or the asynchronous stubs, and the class that hands them out. */
final class StubEmitter {
    private static final int MAX_SCALAR_ARGUMENTS = 3;

    private final Target target;
    private final Protocol protocol;
    private final boolean async;

    StubEmitter(Target target, boolean async) {
        this.target = target;
        this.protocol = target.protocol();
        this.async = async;
    }

    ClassName stubName(String client) {
        return target.stub(Words.of(client).pascal() + (async ? "AsyncStub" : "Stub"));
    }

    ClassName entryName() {
        return target.root(async ? "AppServerAsyncStubs" : "AppServerStubs");
    }

    TypeSpec.Builder stub(String client, List<Method> methods) {
        String manner = async
                ? "Each call returns at once, and every failure arrives through its future."
                : "Each call waits for its result.";
        TypeSpec.Builder stub =
                aroundCaller(stubName(client), Javadoc.of(describe(client)).paragraph(manner));
        methods.forEach(method -> addOverloads(stub, method));
        return stub;
    }

    /** Stubs are made when they are asked for, so that start-up loads none of them. */
    TypeSpec.Builder entry() {
        String manner = async ? "as futures" : "as blocking calls";
        TypeSpec.Builder entry =
                aroundCaller(entryName(), Javadoc.of("Every method of the protocol " + manner + ", by sub-client."));
        protocol.clients()
                .keySet()
                .forEach(client -> entry.addMethod(factory(client, stubName(client), describe(client))));
        if (!async) {
            entry.addMethod(factory(
                            "notifications", target.stub("NotificationListeners"), "What the server sends unasked."))
                    .addMethod(factory(
                            "async", new StubEmitter(target, true).entryName(), "The same methods, as futures."));
        }
        return entry;
    }

    TypeSpec.Builder listeners() {
        Javadoc doc = Javadoc.of("Typed listeners for the server's notifications.")
                .paragraph("A listener gets its notifications in order, until its registration is closed.");
        TypeSpec.Builder listeners = aroundCaller(target.stub("NotificationListeners"), doc);
        for (Notification notification : protocol.notifications()) {
            Traits traits = notification.traits();
            TypeName listener = ParameterizedTypeName.get(
                    Api.NOTIFICATION_LISTENER, WildcardTypeName.supertypeOf(target.boxed(notification.params())));
            Javadoc methodDoc = Javadoc.of("Listens for " + Javadoc.code(notification.name()) + ".")
                    .paragraph((Javadoc.prose(traits.description()) + " " + Javadoc.lifetime(traits)).strip());
            listeners.addMethod(MethodSpec.methodBuilder(
                            "on" + Words.of(notification.javaName()).pascal())
                    .addJavadoc(methodDoc.deprecatedIf(traits.deprecated()).build())
                    .addAnnotations(Specs.deprecatedIf(traits.deprecated()))
                    .addModifiers(PUBLIC)
                    .returns(Api.REGISTRATION)
                    .addParameter(listener, "listener")
                    .addStatement(
                            "return caller.on($T.$L, listener)",
                            target.table("Notifications"),
                            DescriptorEmitter.constant(notification.javaName()))
                    .build());
        }
        return listeners;
    }

    private String describe(String client) {
        String said = Javadoc.prose(protocol.clientDescriptions().getOrDefault(client, ""));
        return said.isEmpty() ? "The " + Javadoc.code(client) + " methods." : said;
    }

    private static TypeSpec.Builder aroundCaller(ClassName name, Javadoc doc) {
        return TypeSpec.classBuilder(name)
                .addJavadoc(doc.build())
                .addModifiers(PUBLIC)
                .addField(Api.CALLER, "caller", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Works through the given connection.\n")
                        .addModifiers(PUBLIC)
                        .addParameter(Api.CALLER, "caller")
                        .addStatement("this.caller = $T.requireNonNull(caller, $S)", Api.OBJECTS, "caller")
                        .build())
                .addMethod(MethodSpec.methodBuilder("caller")
                        .addJavadoc("Returns the connection, for subclasses.\n")
                        .addModifiers(PROTECTED, FINAL)
                        .returns(Api.CALLER)
                        .addStatement("return caller")
                        .build());
    }

    private static MethodSpec factory(String name, ClassName type, String doc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(Javadoc.of(doc).build())
                .addModifiers(PUBLIC)
                .returns(type)
                .addStatement("return new $T(caller)", type)
                .build();
    }

    private void addOverloads(TypeSpec.Builder stub, Method method) {
        CodeBlock call = CodeBlock.of(
                "caller.$L($T.$L, ",
                async ? "callAsync" : "call",
                target.descriptors(method.client()),
                DescriptorEmitter.constant(method.javaName()));
        if (method.params().members().isEmpty()) {
            stub.addMethod(overload(method, doc(method))
                    .addStatement("return $L$T.INSTANCE)", call, Api.NO_PARAMS)
                    .build());
            return;
        }
        stub.addMethod(overload(method, doc(method))
                .addParameter(target.params(method), "params")
                .addStatement("return $Lparams)", call)
                .build());
        List<Component> required = Component.of(method.params().members()).stream()
                .filter(Component::isRequired)
                .toList();
        if (required.size() <= MAX_SCALAR_ARGUMENTS && required.stream().allMatch(this::isScalar)) {
            Javadoc doc = doc(method);
            required.forEach(param -> doc.param(param.name(), param.description()));
            String arguments = required.stream().map(Component::name).collect(Collectors.joining(", "));
            stub.addMethod(overload(method, doc)
                    .addParameters(required.stream()
                            .map(param -> param.parameter(target))
                            .toList())
                    .addStatement("return $L(new $T($L))", method.javaName(), target.params(method), arguments)
                    .build());
        }
    }

    private boolean isScalar(Component param) {
        return param.valueType() instanceof Type.Scalar
                || (param.valueType() instanceof Type.Named named && protocol.definition(named) instanceof EnumType);
    }

    private MethodSpec.Builder overload(Method method, Javadoc doc) {
        boolean deprecated = method.traits().deprecated();
        TypeName result = async
                ? ParameterizedTypeName.get(ClassName.get(CompletableFuture.class), target.boxed(method.result()))
                : target.java(method.result());
        return MethodSpec.methodBuilder(method.javaName())
                .addJavadoc(doc.deprecatedIf(deprecated).build())
                .addAnnotations(Specs.deprecatedIf(deprecated))
                .addModifiers(PUBLIC)
                .returns(result);
    }

    private Javadoc doc(Method method) {
        String calls = "Calls " + Javadoc.code(method.name());
        boolean needsSocket = method.route() == null && protocol.connection() != null;
        String facts = calls + (needsSocket ? ", which has no HTTP route." : ".");
        return Javadoc.of(method.traits(), facts)
                .paragraph(method.traits().description().isBlank() ? "" : facts);
    }
}
