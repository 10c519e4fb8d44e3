package dev.agentstore.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.Words;
import java.util.Set;

/** A protocol, and the Java types that stand for its parts in one package. */
final class Target {
    private final Protocol protocol;
    private final String packageName;
    private final Set<String> inRequests;
    private final Set<String> inReplies;

    Target(Protocol protocol, String packageName) {
        this.protocol = protocol;
        this.packageName = packageName;
        this.inRequests = protocol.usedInRequests();
        this.inReplies = protocol.usedInReplies();
    }

    /** Which way a type travels. One that no method uses may be meant for either. */
    record Direction(boolean sent, boolean received) {
        static final Direction REQUEST = new Direction(true, false);
    }

    Protocol protocol() {
        return protocol;
    }

    Direction direction(String definition) {
        boolean sent = inRequests.contains(definition);
        boolean received = inReplies.contains(definition);
        return new Direction(sent || !received, received || !sent);
    }

    ClassName root(String name) {
        return ClassName.get(packageName, name);
    }

    ClassName model(String name) {
        return ClassName.get(packageName + ".model", name);
    }

    ClassName table(String name) {
        return ClassName.get(packageName + ".method", name);
    }

    ClassName stub(String name) {
        return ClassName.get(packageName + ".stub", name);
    }

    ClassName descriptors(String client) {
        return table(Words.of(client).pascal() + "Methods");
    }

    ClassName params(Method method) {
        return method.params().members().isEmpty()
                ? Api.NO_PARAMS
                : model(method.params().name());
    }

    /** Returns the Java type, which is primitive where it can be. */
    TypeName java(Type type) {
        if (type instanceof Type.Scalar scalar) {
            return java(scalar.kind());
        }
        if (type instanceof Type.Constant constant) {
            return java(constant.kind());
        }
        if (type instanceof Type.Named named) {
            return model(named.name());
        }
        if (type instanceof Type.ListOf list) {
            return ParameterizedTypeName.get(Api.LIST, boxed(list.element()));
        }
        if (type instanceof Type.MapOf map) {
            return ParameterizedTypeName.get(Api.MAP, Api.STRING, boxed(map.value()));
        }
        return type instanceof Type.OrNull ? nullable(type) : Api.JSON_NODE;
    }

    TypeName boxed(Type type) {
        return java(type).box();
    }

    TypeName nullable(Type type) {
        return boxed(type.nonNull()).annotated(Api.NULLABLE);
    }

    private static TypeName java(Type.Kind kind) {
        return switch (kind) {
            case STRING -> Api.STRING;
            case BOOLEAN -> TypeName.BOOLEAN;
            case INT -> TypeName.INT;
            case LONG -> TypeName.LONG;
            case DOUBLE -> TypeName.DOUBLE;
        };
    }
}
