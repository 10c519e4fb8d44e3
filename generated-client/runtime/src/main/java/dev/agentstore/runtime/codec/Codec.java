package dev.agentstore.runtime.codec;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads and writes one type as JSON. Codecs hold no state. They fail with a
 * {@link dev.agentstore.runtime.error.ProtocolException} that names the JSON path.
 *
 * @param <T> the type that is read and written
 */
public interface Codec<T extends @Nullable Object> {

    /** Reads the value that the reader stands on. */
    T read(JsonReader in);

    /** Writes one value. */
    void write(JsonWriter out, T value);

    /** Whether null is a value of this type. */
    default boolean acceptsNull() {
        return false;
    }

    /** Reads a whole JSON document. */
    default T fromJson(String json) {
        try (JsonReader in = JsonReader.of(json)) {
            T value = read(in);
            in.endDocument();
            return value;
        }
    }

    /** Reads a JSON tree. */
    default T fromTree(JsonNode tree) {
        try (JsonReader in = JsonReader.of(tree)) {
            return read(in);
        }
    }

    /** Writes the value as the newest revision spells it, with secrets and without checking constraints. */
    default String toJson(T value) {
        return JsonWriter.toText(this, value, Dialect.NEWEST, JsonWriter.Mode.PLAIN);
    }

    /** Like {@link #toJson}, as a read-only tree. */
    default JsonNode toTree(T value) {
        return Codecs.JSON.fromJson(toJson(value));
    }
}
