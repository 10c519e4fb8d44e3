package dev.agentstore.testkit.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The protocol as one revision has it: what came later or left earlier is gone. */
public final class RevisionSchema {
    private final String revision;
    private final JsonNode connection;
    private final Definitions definitions;
    private final Map<String, MethodSchema> methods = new LinkedHashMap<>();
    private final List<NotificationSchema> notifications;
    private final List<ErrorSchema> errors;

    RevisionSchema(String revision, LinkedDocument document, RevisionFilter filter) {
        this.revision = revision;
        this.definitions = new Definitions(document, filter);
        JsonNode root = document.root();
        this.connection = root.path("x-connection");
        root.path("methods")
                .valueStream()
                .map(document::follow)
                .filter(filter::has)
                .forEach(method -> {
                    String name = method.path("name").asString();
                    JsonNode result = document.follow(method.path("result")).path("schema");
                    methods.put(
                            name,
                            new MethodSchema(
                                    name,
                                    definitions.schemaOf(filter.apply(paramsObject(method, document))),
                                    definitions.schemaOf(filter.apply(result.isMissingNode() ? anyValue() : result)),
                                    method));
                });
        this.notifications = root.path("x-notifications")
                .valueStream()
                .filter(filter::has)
                .map(notification -> new NotificationSchema(
                        notification.path("name").asString(),
                        definitions.schemaOf(filter.apply(notification.path("params"))),
                        notification))
                .toList();
        this.errors = root.path("x-errors")
                .valueStream()
                .filter(filter::has)
                .map(error -> new ErrorSchema(
                        error.path("code").asString(),
                        error.path("httpStatus")
                                .valueStream()
                                .map(JsonNode::asInt)
                                .toList(),
                        error.path("retryable")
                                .valueStream()
                                .map(JsonNode::asBoolean)
                                .toList()))
                .toList();
    }

    /** {@return the revision's id} */
    public String revision() {
        return revision;
    }

    /** {@return the methods, in document order} */
    public List<MethodSchema> methods() {
        return List.copyOf(methods.values());
    }

    /**
     * Finds a method.
     *
     * @param name its wire name
     * @return the method, or nothing if this revision lacks it
     */
    public Optional<MethodSchema> method(String name) {
        return Optional.ofNullable(methods.get(name));
    }

    /** {@return the notifications, in document order} */
    public List<NotificationSchema> notifications() {
        return notifications;
    }

    /**
     * Finds a notification.
     *
     * @param name its wire name
     * @return the notification, or nothing if this revision lacks it
     */
    public Optional<NotificationSchema> notification(String name) {
        return notifications.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** {@return the error codes, in document order} */
    public List<ErrorSchema> errors() {
        return errors;
    }

    /** {@return a copy of the document's {@code x-connection}, or a missing node if it has none} */
    public JsonNode connection() {
        return connection.deepCopy();
    }

    /**
     * Finds a named type.
     *
     * @param name the last segment of the {@code $ref}s that point to it
     * @return its schema, or nothing if no {@code $ref} points to such a type
     */
    public Optional<ValueSchema> type(String name) {
        return Optional.of(definitions.type(name))
                .filter(type -> !type.isMissingNode())
                .map(definitions::schemaOf);
    }

    /** OpenRPC lists params one by one; on the wire they are the members of one object. */
    private static JsonNode paramsObject(JsonNode method, LinkedDocument document) {
        ObjectNode object = anyValue().put("type", "object");
        ObjectNode members = object.putObject("properties");
        for (JsonNode listed : method.path("params")) {
            JsonNode param = document.follow(listed);
            String name = param.path("name").asString();
            ObjectNode member = members.putObject(name);
            if (param.path("schema") instanceof ObjectNode schema) {
                member.setAll(schema);
            }
            param.forEachEntry((keyword, value) -> {
                if (keyword.startsWith("x-")) {
                    member.set(keyword, value);
                }
            });
            if (param.path("required").asBoolean(false)) {
                object.withArrayProperty("required").add(name);
            }
        }
        if (method.path("x-unknown-params").asString("deny").equals("deny")) {
            object.put("additionalProperties", false);
        }
        return object;
    }

    private static ObjectNode anyValue() {
        return JsonNodeFactory.instance.objectNode();
    }
}
