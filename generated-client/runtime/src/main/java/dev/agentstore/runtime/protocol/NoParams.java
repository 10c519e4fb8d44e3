package dev.agentstore.runtime.protocol;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.codec.JsonWriter;

/** The params of a method that has none. They are sent as an empty object, since the server refuses null. */
public enum NoParams {
    /** The only value. */
    INSTANCE;

    /** Reads and writes the empty object. */
    public static final Codec<NoParams> CODEC = new Codec<>() {
        @Override
        public NoParams read(JsonReader in) {
            in.beginObject();
            if (in.nextMember() != null) {
                throw in.invalid("the method takes no params");
            }
            return INSTANCE;
        }

        @Override
        public void write(JsonWriter out, NoParams value) {
            out.beginObject();
            out.endObject();
        }
    };
}
