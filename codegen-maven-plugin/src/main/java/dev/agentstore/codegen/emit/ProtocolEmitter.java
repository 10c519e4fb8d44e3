package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.agentstore.codegen.model.Connection;
import dev.agentstore.codegen.model.Protocol;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;

/** Emits {@code AppServerProtocol}, and the two transports that bind it to the runtime. */
final class ProtocolEmitter {
    private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);
    private static final TypeName METHOD = ParameterizedTypeName.get(Api.METHOD_DESCRIPTOR, ANY, ANY);
    private static final TypeName METHODS = ParameterizedTypeName.get(Api.LIST, METHOD);
    private static final TypeName NOTIFICATIONS =
            ParameterizedTypeName.get(Api.LIST, ParameterizedTypeName.get(Api.NOTIFICATION_DESCRIPTOR, ANY));

    private final Target target;
    private final Protocol protocol;
    private final ClassName name;

    ProtocolEmitter(Target target) {
        this.target = target;
        this.protocol = target.protocol();
        this.name = target.root("AppServerProtocol");
    }

    ClassName name() {
        return name;
    }

    TypeSpec.Builder protocol() {
        Javadoc doc = Javadoc.of("The whole protocol as tables, which are built only when they are asked for.");
        List<CodeBlock> methods = protocol.methods().stream()
                .map(method -> CodeBlock.of(
                        "$T.$L", target.descriptors(method.client()), DescriptorEmitter.constant(method.javaName())))
                .toList();
        List<CodeBlock> notifications = protocol.notifications().stream()
                .map(each -> CodeBlock.of(
                        "$T.$L", target.table("Notifications"), DescriptorEmitter.constant(each.javaName())))
                .toList();
        TypeSpec.Builder type = Specs.table(name, doc)
                .addMethod(routeTable())
                .addMethod(list("methods", METHODS, "Returns every method, in the schema's order.", methods))
                .addMethod(list("notifications", NOTIFICATIONS, "Returns every notification.", notifications));
        Connection connection = protocol.connection();
        if (connection != null) {
            ClassName descriptor = name.nestedClass("Descriptor");
            type.addField(FieldSpec.builder(Api.PROTOCOL_DESCRIPTOR, "PROTOCOL", PUBLIC, STATIC, FINAL)
                            .addJavadoc("What transports and sessions need to know about the protocol.\n")
                            .initializer("new $T()", descriptor)
                            .build())
                    .addType(descriptor(descriptor, connection));
        }
        return type;
    }

    TypeSpec.Builder transport(ClassName transport, ClassName base, String doc) {
        return TypeSpec.classBuilder(transport)
                .addJavadoc(Javadoc.of(doc).build())
                .addModifiers(PUBLIC, FINAL)
                .superclass(base)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Talks to the server at a URL, with the default options.\n")
                        .addModifiers(PUBLIC)
                        .addParameter(URI.class, "url")
                        .addStatement("this(url, $T.defaults())", Api.TRANSPORT_OPTIONS)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Talks to the server at a URL.\n")
                        .addModifiers(PUBLIC)
                        .addParameter(URI.class, "url")
                        .addParameter(Api.TRANSPORT_OPTIONS, "options")
                        .addStatement("super($T.PROTOCOL, url, options)", name)
                        .build());
    }

    private static MethodSpec routeTable() {
        TypeName table = ParameterizedTypeName.get(Api.MAP, Api.STRING, Api.HTTP_ROUTE);
        return MethodSpec.methodBuilder("httpRouteTable")
                .addJavadoc("Returns the HTTP route of every method that has one, by the method's name.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(table)
                .addStatement("$T routes = new $T<>()", table, LinkedHashMap.class)
                .beginControlFlow("for ($T method : methods())", METHOD)
                .beginControlFlow("if (method.route() != null)")
                .addStatement("routes.put(method.name(), method.route())")
                .endControlFlow()
                .endControlFlow()
                .addStatement("return $T.unmodifiableMap(routes)", Collections.class)
                .build();
    }

    private static MethodSpec list(String name, TypeName type, String doc, List<CodeBlock> items) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(doc + "\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(type)
                .addCode("return $T.of($L);\n", Api.LIST, Specs.arguments(items))
                .build();
    }

    private TypeSpec descriptor(ClassName descriptor, Connection connection) {
        List<CodeBlock> rules = new ArrayList<>();
        connection.settings().forEach((key, value) -> rules.add(CodeBlock.of("/* $L= */ $S", key, value)));
        CodeBlock deadCodes = connection.deadConnectionCodes().stream()
                .map(code -> CodeBlock.of("$S", code))
                .collect(CodeBlock.joining(", "));
        rules.add(rules.size() - 1, CodeBlock.of("/* deadConnectionCodes= */ $T.of($L)", Api.LIST, deadCodes));
        return TypeSpec.classBuilder(descriptor)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(Api.PROTOCOL_DESCRIPTOR)
                .addField(FieldSpec.builder(Api.CONNECTION_RULES, "CONNECTION", PRIVATE, STATIC, FINAL)
                        .initializer("new $T($L)", Api.CONNECTION_RULES, Specs.arguments(rules))
                        .build())
                .addMethod(
                        getter("revisions", Api.REVISIONS, CodeBlock.of("$T.ALL", target.table("ProtocolRevisions"))))
                .addMethod(getter("connection", Api.CONNECTION_RULES, CodeBlock.of("CONNECTION")))
                .addMethod(getter("methods", METHODS, CodeBlock.of("$T.methods()", name)))
                .addMethod(getter("notifications", NOTIFICATIONS, CodeBlock.of("$T.notifications()", name)))
                .build();
    }

    private static MethodSpec getter(String name, TypeName type, CodeBlock value) {
        return Specs.override(name)
                .returns(type)
                .addStatement("return $L", value)
                .build();
    }
}
