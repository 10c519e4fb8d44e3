package dev.agentstore.runtime.codec;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Codecs for the types that no schema defines. */
public final class Codecs {
    // Classes rather than lambdas: linking a lambda is the slower of the two on the way to a first call.

    /** A string. */
    public static final Codec<String> STRING = new Codec<>() {
        @Override
        public String read(JsonReader in) {
            return in.readString();
        }

        @Override
        public void write(JsonWriter out, String value) {
            out.writeString(value);
        }
    };

    /** A 32-bit integer. */
    public static final Codec<Integer> INT = new Codec<>() {
        @Override
        public Integer read(JsonReader in) {
            return in.readInt();
        }

        @Override
        public void write(JsonWriter out, Integer value) {
            out.writeLong(value);
        }
    };

    /** A 64-bit integer. */
    public static final Codec<Long> LONG = new Codec<>() {
        @Override
        public Long read(JsonReader in) {
            return in.readLong();
        }

        @Override
        public void write(JsonWriter out, Long value) {
            out.writeLong(value);
        }
    };

    /** A finite number. */
    public static final Codec<Double> DOUBLE = new Codec<>() {
        @Override
        public Double read(JsonReader in) {
            return in.readDouble();
        }

        @Override
        public void write(JsonWriter out, Double value) {
            out.writeDouble(value);
        }
    };

    /** A boolean. */
    public static final Codec<Boolean> BOOLEAN = new Codec<>() {
        @Override
        public Boolean read(JsonReader in) {
            return in.readBoolean();
        }

        @Override
        public void write(JsonWriter out, Boolean value) {
            out.writeBoolean(value);
        }
    };

    /** Any JSON value, as a read-only tree. */
    public static final Codec<JsonNode> JSON = new Codec<>() {
        @Override
        public JsonNode read(JsonReader in) {
            return in.readJson();
        }

        @Override
        public void write(JsonWriter out, JsonNode value) {
            out.writeJson(value);
        }
    };

    /** JSON's null and nothing else, as a tree. */
    public static final Codec<JsonNode> NULL = new Codec<>() {
        @Override
        public JsonNode read(JsonReader in) {
            if (!in.isNull()) {
                throw in.invalid("expected null");
            }
            return in.readJson();
        }

        @Override
        public void write(JsonWriter out, JsonNode value) {
            out.writeJson(value);
            out.require(value.isNull(), "must be null");
        }
    };

    private Codecs() {}

    /** An array of {@code items}. */
    public static <T extends @Nullable Object> Codec<List<T>> listOf(Codec<T> items) {
        return new Codec<>() {
            @Override
            public List<T> read(JsonReader in) {
                return in.readList(items);
            }

            @Override
            public void write(JsonWriter out, List<T> value) {
                out.writeList(items, value);
            }
        };
    }

    /** An object whose members are all {@code values}. */
    public static <T extends @Nullable Object> Codec<Map<String, T>> mapOf(Codec<T> values) {
        return new Codec<>() {
            @Override
            public Map<String, T> read(JsonReader in) {
                return in.readMap(values);
            }

            @Override
            public void write(JsonWriter out, Map<String, T> value) {
                out.writeMap(values, value);
            }
        };
    }

    /** Like {@code codec}, and runs {@code check} after writing each value. */
    public static <T> Codec<T> checked(Codec<T> codec, BiConsumer<JsonWriter, T> check) {
        return new Codec<>() {
            @Override
            public T read(JsonReader in) {
                return codec.read(in);
            }

            @Override
            public void write(JsonWriter out, T value) {
                codec.write(out, value);
                check.accept(out, value);
            }
        };
    }

    /** Null, or a value of {@code codec}. */
    public static <T> Codec<@Nullable T> nullable(Codec<T> codec) {
        return new Codec<@Nullable T>() {
            @Override
            public boolean acceptsNull() {
                return true;
            }

            @Override
            @SuppressWarnings("NullAway") // It sees nullable type arguments only in a mode that needs JDK 21.
            public @Nullable T read(JsonReader in) {
                return in.isNull() ? null : codec.read(in);
            }

            @Override
            public void write(JsonWriter out, @Nullable T value) {
                if (value == null) {
                    out.writeNull();
                } else {
                    codec.write(out, value);
                }
            }
        };
    }
}
