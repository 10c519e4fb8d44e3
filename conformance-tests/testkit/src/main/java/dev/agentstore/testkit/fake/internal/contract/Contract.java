package dev.agentstore.testkit.fake.internal.contract;

import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.schema.ErrorSchema;
import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.NotificationSchema;
import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.Problem;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The schema at the fake's revision: what it accepts, and what it may send. */
public final class Contract {
    private static final int PROBLEMS_SHOWN = 3;

    private final List<String> revisions;
    private final RevisionSchema schema;
    private final JsonNode connection;
    private final String announcedRevision;

    public Contract(RawSchema raw, @Nullable String revision, @Nullable String announcedRevision) {
        this.revisions = raw.revisions();
        List<String> candidates = raw.releasedRevisions().isEmpty() ? revisions : raw.releasedRevisions();
        this.schema = raw.at(revision != null ? revision : candidates.get(candidates.size() - 1));
        this.connection = schema.connection();
        this.announcedRevision = announcedRevision != null ? announcedRevision : schema.revision();
        if (!connection.isObject()) {
            throw new IllegalArgumentException("The schema has no x-connection, so the fake cannot know its handshake");
        }
    }

    public String revision() {
        return schema.revision();
    }

    public String announcedRevision() {
        return announcedRevision;
    }

    /** A schema that has dropped the behaviour's revision from its list is taken to be past it. */
    public boolean has(LaterBehaviour behaviour) {
        return revisions.indexOf(behaviour.since()) <= revisions.indexOf(revision());
    }

    /** A setting from the schema's {@code x-connection}. */
    public String connection(String name) {
        return Json.text(connection, name);
    }

    public List<MethodSchema> methods() {
        return schema.methods();
    }

    public Optional<MethodSchema> method(String name) {
        return schema.method(name);
    }

    public boolean hasMethod(String name) {
        return method(name).isPresent();
    }

    public boolean isHandshake(String method) {
        return method.equals(connection("open")) || method.equals(connection("confirm"));
    }

    public boolean hasNotification(String name) {
        return schema.notification(name).isPresent();
    }

    int usualHttpStatus(String code) {
        return error(code).flatMap(it -> it.httpStatus().stream()).findFirst().orElse(400);
    }

    boolean usuallyRetryable(String code) {
        return error(code).flatMap(it -> it.retryable().stream()).findFirst().orElse(false);
    }

    private Stream<ErrorSchema> error(String code) {
        return schema.errors().stream().filter(error -> error.code().equals(code));
    }

    /** The params as the method reads them. */
    public static JsonNode accept(MethodSchema method, JsonNode params) {
        if (method.unknownParams().equals("skip")) {
            return Json.object();
        }
        List<Problem> problems = method.paramsSchema().validate(params);
        if (!problems.isEmpty()) {
            throw Refusal.invalid("invalid params for " + method.name() + ": " + describe(problems));
        }
        return params;
    }

    public JsonNode builtInResult(MethodSchema method, JsonNode value) {
        return checked(method.name(), method.resultSchema(), fit(method.resultSchema(), value));
    }

    public JsonNode builtInNotification(String name, JsonNode value) {
        ValueSchema params = schema.notification(name).orElseThrow().paramsSchema();
        return checked(name, params, fit(params, value));
    }

    /** The smallest valid result, repeating each text param that it has a member for. */
    public JsonNode defaultResult(MethodSchema method, JsonNode params) {
        JsonNode minimal = method.resultSchema().minimalValue();
        if (!(minimal.deepCopy() instanceof ObjectNode echo)) {
            return minimal;
        }
        params.forEachEntry((name, value) -> {
            if (value.isString() && echo.has(name)) {
                echo.set(name, value);
            }
        });
        return method.resultSchema().validate(echo).isEmpty() ? echo : minimal;
    }

    /** A test's own result, which may be written for a later revision. */
    public JsonNode scriptedResult(MethodSchema method, JsonNode value) {
        return checked(
                method.name(), method.resultSchema(), method.resultSchema().project(value));
    }

    /** A test's own notification. One that the revision does not declare has no rules to break. */
    public JsonNode scriptedNotification(String name, JsonNode value) {
        return schema.notification(name)
                .map(NotificationSchema::paramsSchema)
                .map(params -> checked(name, params, params.project(value)))
                .orElse(value);
    }

    /** Drops the members that the schema does not declare, and makes up required ones that a user's schema added. */
    private static JsonNode fit(ValueSchema schema, JsonNode value) {
        JsonNode fitted = schema.project(value);
        for (Part part : schema.parts(fitted)) {
            if (part.value() instanceof ObjectNode object) {
                part.schema()
                        .shapeOf(object)
                        .filter(shape -> !shape.members().isEmpty())
                        .ifPresent(shape -> fit(shape, object));
            }
        }
        return fitted;
    }

    private static void fit(Shape shape, ObjectNode object) {
        object.retain(shape.members().keySet());
        for (Member member : shape.members().values()) {
            if (member.required() && !object.has(member.name())) {
                object.set(member.name(), member.schema().minimalValue());
            }
        }
    }

    private JsonNode checked(String name, ValueSchema schema, JsonNode value) {
        List<Problem> problems = schema.validate(value);
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(
                    "Not a valid value for " + name + " at revision " + revision() + ": " + describe(problems));
        }
        return value;
    }

    private static String describe(List<Problem> problems) {
        return problems.stream().limit(PROBLEMS_SHOWN).map(Problem::toString).collect(Collectors.joining("; "));
    }
}
