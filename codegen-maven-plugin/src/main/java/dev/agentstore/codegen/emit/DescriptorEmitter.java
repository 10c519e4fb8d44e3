package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.ErrorCode;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Notification;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Revision;
import dev.agentstore.codegen.model.Route;
import dev.agentstore.codegen.naming.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Emits the tables of constants: methods, notifications, error codes and revisions. */
final class DescriptorEmitter {
    private final Target target;
    private final Protocol protocol;
    private final Values values;

    DescriptorEmitter(Target target) {
        this.target = target;
        this.protocol = target.protocol();
        this.values = new Values(target, false);
    }

    static String constant(String javaName) {
        return Words.of(javaName).constant();
    }

    /** One class for each sub-client, so that a call loads the types of no other. */
    TypeSpec.Builder methods(String client, List<Method> methods) {
        Javadoc doc = Javadoc.of("What the schema says about the methods of " + Javadoc.code(client + "()") + ".");
        TypeSpec.Builder table = Specs.table(target.descriptors(client), doc);
        for (Method method : methods) {
            TypeName type = ParameterizedTypeName.get(
                    Api.METHOD_DESCRIPTOR, target.params(method), target.boxed(method.result()));
            table.addField(FieldSpec.builder(type, constant(method.javaName()), PUBLIC, STATIC, FINAL)
                    .addJavadoc(Javadoc.of("The method " + Javadoc.code(method.name()) + ".")
                            .build())
                    .initializer(descriptor(method))
                    .build());
        }
        return table;
    }

    private CodeBlock descriptor(Method method) {
        CodeBlock.Builder code = CodeBlock.builder()
                .add("$>$>$T.builder(\n$>$>", Api.METHOD_DESCRIPTOR)
                .add("$T.ALL, $S, ", target.table("ProtocolRevisions"), method.name())
                .add("$T.CODEC, $L)$<$<", target.params(method), values.codec(method.result()));
        Route route = method.route();
        if (route != null) {
            code.add(
                    "\n.route($S, $S, $T.Params.$L)",
                    route.verb(),
                    route.path(),
                    Api.HTTP_ROUTE,
                    route.params().name());
        }
        if (method.idempotencyKey() != null) {
            code.add("\n.keyedBy($S)", method.idempotencyKey());
        } else if (method.replay() != Method.Replay.UNSAFE) {
            code.add("\n.replay($T.$L)", Api.REPLAY, method.replay().name());
        }
        if (method.slow()) {
            code.add("\n.slow()");
        }
        if (method.traits().since() != null) {
            code.add("\n.since($S)", method.traits().since());
        }
        if (method.traits().until() != null) {
            code.add("\n.until($S)", method.traits().until());
        }
        return code.add("\n.build()$<$<").build();
    }

    TypeSpec.Builder notifications() {
        TypeSpec.Builder table =
                Specs.table(target.table("Notifications"), Javadoc.of("What the server sends unasked."));
        for (Notification notification : protocol.notifications()) {
            TypeName type = ParameterizedTypeName.get(Api.NOTIFICATION_DESCRIPTOR, target.boxed(notification.params()));
            String summary = "The notification " + Javadoc.code(notification.name()) + ".";
            table.addField(FieldSpec.builder(type, constant(notification.javaName()), PUBLIC, STATIC, FINAL)
                    .addJavadoc(Javadoc.of(notification.traits(), summary).build())
                    .initializer(
                            "new $T<>($Z$S, $L)",
                            Api.NOTIFICATION_DESCRIPTOR,
                            notification.name(),
                            values.codec(notification.params()))
                    .build());
        }
        return table;
    }

    TypeSpec.Builder errorCodes() {
        Javadoc doc = Javadoc.of("The error codes that the schema lists. A newer server may send others.");
        TypeSpec.Builder table = Specs.table(target.table("ErrorCodes"), doc);
        for (ErrorCode error : protocol.errors()) {
            boolean deprecated = error.traits().deprecated();
            Javadoc errorDoc = Javadoc.of(error.traits(), "The code " + Javadoc.code(error.code()) + ".");
            table.addField(FieldSpec.builder(Api.STRING, error.javaName(), PUBLIC, STATIC, FINAL)
                    .addJavadoc(errorDoc.deprecatedIf(deprecated).build())
                    .addAnnotations(Specs.deprecatedIf(deprecated))
                    .initializer("$S", error.code())
                    .build());
        }
        return table;
    }

    TypeSpec.Builder revisions() {
        List<CodeBlock> lists = List.of(ids(revision -> true), ids(Revision::released));
        return Specs.table(target.table("ProtocolRevisions"), Javadoc.of("The revisions that this code speaks."))
                .addField(FieldSpec.builder(Api.REVISIONS, "ALL", PUBLIC, STATIC, FINAL)
                        .addJavadoc("Every revision, and those that a released server speaks.\n")
                        .initializer("new $T($>$>\n$L$<$<)", Api.REVISIONS, CodeBlock.join(lists, ",\n"))
                        .build());
    }

    private CodeBlock ids(Predicate<Revision> wanted) {
        return protocol.revisions().stream()
                .filter(wanted)
                .map(revision -> CodeBlock.of("$S", revision.id()))
                .collect(Collectors.collectingAndThen(
                        CodeBlock.joining(",$W"), ids -> CodeBlock.of("$T.of($L)", Api.LIST, ids)));
    }
}
