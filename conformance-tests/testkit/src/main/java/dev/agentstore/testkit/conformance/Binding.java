package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Dialect;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.testkit.conformance.value.internal.Edits;
import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.ValueSchema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A schema beside the generated codec that claims to implement it at one revision. */
record Binding(ValueSchema schema, Codec<@Nullable Object> codec, Dialect dialect) {
    @Nullable
    Object decode(JsonNode value) {
        return codec.fromJson(value.toString());
    }

    @SuppressWarnings("NullAway") // It does not see that the codec's type argument is nullable.
    JsonNode encode(@Nullable Object value, JsonWriter.Mode mode) {
        return Expect.parse(JsonWriter.toText(codec, value, dialect, mode));
    }

    /** Checks that a Java value is what the JSON says, by encoding it. */
    void expectSame(String what, JsonNode expected, @Nullable Object actual) {
        Expect.sameJson(what, withoutAbsentNulls(expected), encode(actual, JsonWriter.Mode.PLAIN));
    }

    /** Drops the nulls that the schema says mean absent, which a codec therefore does not write back. */
    JsonNode withoutAbsentNulls(JsonNode value) {
        JsonNode result = value;
        for (Part part : schema.parts(value)) {
            if (part.value().isNull()
                    && part.schema().json().path("x-null-is-absent").asBoolean(false)) {
                result = Edits.replace(result, part.path(), MissingNode.getInstance());
            }
        }
        return result;
    }
}
