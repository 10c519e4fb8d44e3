package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.testkit.conformance.value.internal.Variation;
import dev.agentstore.testkit.conformance.value.internal.Variations;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Checks that params are written strictly: what breaks the schema or the server's revision is refused. */
record RequestChecks(MethodDescriptor<Object, @Nullable Object> descriptor, Trials trials) {
    void bounds(MethodSchema method, String revision) {
        trials.forAll(method.paramsSchema(), value -> encode(value, revision));
        trials.forEachVariation(
                method.paramsSchema(),
                Variations::outOfBounds,
                change -> refused(change, revision, Kind.INVALID_PARAMS));
    }

    /** Tries both sides of each revision that changes the params, whether or not either side was released. */
    void gates(RawSchema schema, List<String> revisions) {
        for (int i = 1; i < revisions.size(); i++) {
            Optional<MethodSchema> before = schema.at(revisions.get(i - 1)).method(descriptor.name());
            Optional<MethodSchema> after = schema.at(revisions.get(i)).method(descriptor.name());
            if (before.isPresent()
                    && after.isPresent()
                    && !lacking(before.get()).equals(lacking(after.get()))) {
                gates(before.get().paramsSchema(), revisions.get(i - 1), revisions);
                gates(after.get().paramsSchema(), revisions.get(i), revisions);
            }
        }
    }

    private void gates(ValueSchema params, String revision, List<String> revisions) {
        Expect.within("for a server of " + revision, () -> {
            trials.forAll(params, value -> encode(value, revision));
            trials.forEachVariation(params, Variations::ofOtherRevisions, change -> {
                if (isGenerated(change, revisions)) {
                    refused(change, revision, Kind.UNSUPPORTED_BY_REVISION);
                }
            });
        });
    }

    /** A package that was generated up to some revision knows nothing of what came after it. */
    private static boolean isGenerated(Variation change, List<String> revisions) {
        Shape shape = change.part().schema().shapeOf(change.part().value()).orElseThrow();
        JsonNode declaration = shape.type() == Shape.Type.OBJECT
                ? Objects.requireNonNull(
                                shape.lackingMembers().get(change.path().last().getMatchingProperty()))
                        .schema()
                        .json()
                : shape.keyword("x-values").path(change.replacement().asString());
        return revisions.contains(declaration.path("x-since").asString(revisions.get(0)));
    }

    private static List<Object> lacking(MethodSchema method) {
        return method.paramsSchema().reachableShapes().stream()
                .<Object>map(shape -> List.of(shape.lackingMembers().keySet(), shape.lackingValues()))
                .toList();
    }

    private void refused(Variation change, String revision, Kind kind) {
        Object params = descriptor.paramsCodec().fromJson(change.value().toString());
        ProtocolException refusal = Expect.refused(kind, () -> descriptor.encodeParams(params, revision));
        CodecChecks.expectPlace(change, refusal);
    }

    private void encode(JsonNode value, String revision) {
        descriptor.encodeParams(descriptor.paramsCodec().fromJson(value.toString()), revision);
    }
}
