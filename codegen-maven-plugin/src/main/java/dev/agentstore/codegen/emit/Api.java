package dev.agentstore.codegen.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The types that generated code uses. They are named here, since the plugin does not depend on the runtime. */
final class Api {
    static final ClassName STRING = ClassName.get(String.class);
    static final ClassName LIST = ClassName.get(List.class);
    static final ClassName MAP = ClassName.get(Map.class);
    static final ClassName OBJECTS = ClassName.get(Objects.class);
    static final ClassName JSON_NODE = ClassName.get("tools.jackson.databind", "JsonNode");
    static final TypeName UNKNOWN_MEMBERS = ParameterizedTypeName.get(MAP, STRING, JSON_NODE);
    static final AnnotationSpec NULLABLE = AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", "Nullable"))
            .build();

    static final ClassName CHECKS = runtime("codec", "Checks");
    static final ClassName CODEC = runtime("codec", "Codec");
    static final ClassName CODECS = runtime("codec", "Codecs");
    static final ClassName IMMUTABLE = runtime("codec", "Immutable");
    static final ClassName READER = runtime("codec", "JsonReader");
    static final ClassName TRISTATE = runtime("codec", "Tristate");
    static final ClassName WRITER = runtime("codec", "JsonWriter");

    static final ClassName CALLER = runtime("protocol", "Caller");
    static final ClassName CONNECTION_RULES = runtime("protocol", "ConnectionRules");
    static final ClassName HTTP_ROUTE = runtime("protocol", "HttpRoute");
    static final ClassName METHOD_DESCRIPTOR = runtime("protocol", "MethodDescriptor");
    static final ClassName NO_PARAMS = runtime("protocol", "NoParams");
    static final ClassName NOTIFICATION_DESCRIPTOR = runtime("protocol", "NotificationDescriptor");
    static final ClassName PROTOCOL_DESCRIPTOR = runtime("protocol", "ProtocolDescriptor");
    static final ClassName NOTIFICATION_LISTENER = runtime("protocol", "NotificationListener");
    static final ClassName REGISTRATION = runtime("protocol", "Registration");
    static final ClassName REPLAY = runtime("protocol", "Replay");
    static final ClassName REVISIONS = runtime("protocol", "Revisions");

    static final ClassName ABSTRACT_HTTP_TRANSPORT = runtime("transport", "AbstractHttpTransport");
    static final ClassName ABSTRACT_WEB_SOCKET_TRANSPORT = runtime("transport", "AbstractWebSocketTransport");
    static final ClassName TRANSPORT_OPTIONS = runtime("transport", "TransportOptions");

    private Api() {}

    private static ClassName runtime(String subpackage, String name) {
        return ClassName.get("dev.agentstore.runtime." + subpackage, name);
    }
}
