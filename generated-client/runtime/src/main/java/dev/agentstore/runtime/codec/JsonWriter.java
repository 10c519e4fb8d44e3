package dev.agentstore.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.databind.JsonNode;

/**
 * Writes JSON, for codecs. The {@code require} methods speak of the member last named or the value last written, and
 * do nothing unless a request is being written.
 */
public final class JsonWriter {

    /** What stands for a sensitive value in logs and in {@code toString}. */
    public static final String MASK = "***";

    /** What the JSON is for. */
    public enum Mode {
        /** A faithful copy: nothing is checked or hidden. */
        PLAIN,
        /** A request: whatever breaks the schema or the server's revision is refused. */
        REQUEST,
        /** A log: sensitive members are masked. */
        MASKED
    }

    private final JsonGenerator generator;
    private final Dialect dialect;
    private final Mode mode;

    private JsonWriter(JsonGenerator generator, Dialect dialect, Mode mode) {
        this.generator = generator;
        this.dialect = dialect;
        this.mode = mode;
    }

    /** Writes a value as JSON text. */
    public static <T extends @Nullable Object> String toText(Codec<T> codec, T value, Dialect dialect, Mode mode) {
        // Through bytes, because only Jackson's byte output escapes a lone surrogate.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
        try (JsonGenerator generator = JsonLimits.FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
            codec.write(new JsonWriter(generator, dialect, mode), value);
        } catch (JacksonException e) {
            throw Faults.from(e, Kind.INVALID_PARAMS, "");
        }
        return bytes.toString(UTF_8);
    }

    /** Starts an object. */
    public void beginObject() {
        generator.writeStartObject();
    }

    /** Names the member whose value comes next. */
    public JsonWriter name(String name) {
        generator.writeName(name);
        return this;
    }

    /** How many members the open object has so far. */
    public int memberCount() {
        return generator.streamWriteContext().getEntryCount();
    }

    /** Ends an object. */
    public void endObject() {
        generator.writeEndObject();
    }

    /** Writes a string. */
    public void writeString(String value) {
        generator.writeString(value);
        requireWholeCharacters(value);
    }

    /** Writes an integer. */
    public void writeLong(long value) {
        generator.writeNumber(value);
    }

    /** Writes a finite number. */
    public void writeDouble(double value) {
        generator.writeNumber(value);
        require(Double.isFinite(value), "must be a finite number");
    }

    /** Writes a boolean. */
    public void writeBoolean(boolean value) {
        generator.writeBoolean(value);
    }

    /** Writes null. */
    public void writeNull() {
        generator.writeNull();
    }

    /** Writes a value with its codec. */
    public <T extends @Nullable Object> void write(Codec<T> codec, T value) {
        codec.write(this, value);
    }

    /** Writes a value with its codec, or {@link #MASK} for a log. */
    public <T extends @Nullable Object> void writeSensitive(Codec<T> codec, T value) {
        if (mode == Mode.MASKED) {
            generator.writeString(MASK);
        } else {
            codec.write(this, value);
        }
    }

    /** Writes an array. */
    public <T extends @Nullable Object> void writeList(Codec<T> items, List<T> list) {
        generator.writeStartArray();
        for (T item : list) {
            writeElement(items, item);
        }
        generator.writeEndArray();
    }

    /** Writes an object. */
    public <T extends @Nullable Object> void writeMap(Codec<T> values, Map<String, T> map) {
        beginObject();
        writeMembers(values, map.entrySet());
        endObject();
    }

    /** Writes members that the schema does not declare into the open object. */
    public void writeUnknown(Map<String, JsonNode> members) {
        if (!members.isEmpty()) {
            writeMembers(Codecs.JSON, members.entrySet());
        }
    }

    /** Writes any JSON value. */
    public void writeJson(JsonNode node) {
        switch (node.getNodeType()) {
            case OBJECT -> {
                beginObject();
                writeMembers(Codecs.JSON, node.properties());
                endObject();
            }
            case ARRAY -> writeList(Codecs.JSON, List.copyOf(node.values()));
            case STRING, BINARY -> writeString(node.asString());
            case NUMBER -> {
                if (node.isDouble() || node.isFloat()) {
                    writeDouble(node.doubleValue());
                } else {
                    generator.writeNumber(node.numberValue().toString());
                }
            }
            case BOOLEAN -> writeBoolean(node.booleanValue());
            case NULL -> writeNull();
            case MISSING, POJO -> throw fault(Kind.INVALID_PARAMS, "is not a JSON value");
        }
    }

    /** Whether the value is written for the given revision or a later one. */
    public boolean isAtLeast(String revision) {
        return dialect.includes(revision);
    }

    /** Refuses a request that breaks a constraint. {@code problem} must not quote a value, which may be a secret. */
    public void require(boolean holds, String problem) {
        if (!holds && mode == Mode.REQUEST) {
            throw fault(Kind.INVALID_PARAMS, problem);
        }
    }

    /** Refuses a request that leaves out a member which the server's revision requires. */
    public void requireMember(String name) {
        if (mode == Mode.REQUEST) {
            name(name);
            throw fault(Kind.INVALID_PARAMS, "is required by " + dialect.revision());
        }
    }

    /** Refuses a request to a server that is older than {@code revision}. */
    public void requireSince(String revision) {
        if (mode == Mode.REQUEST && !dialect.includes(revision)) {
            throw unsupported("needs revision " + revision + " or later");
        }
    }

    /** Refuses a request to a server of {@code revision} or a later one. */
    public void requireBefore(String revision) {
        if (mode == Mode.REQUEST && dialect.includes(revision)) {
            throw unsupported("was removed in revision " + revision);
        }
    }

    private <T extends @Nullable Object> void writeMembers(Codec<T> values, Iterable<Map.Entry<String, T>> members) {
        for (Map.Entry<String, T> member : members) {
            name(member.getKey());
            requireWholeCharacters(member.getKey());
            writeElement(values, member.getValue());
        }
    }

    private <T extends @Nullable Object> void writeElement(Codec<T> codec, T element) {
        if (element != null) {
            codec.write(this, element);
        } else {
            writeNull();
            require(codec.acceptsNull(), "must not be null");
        }
    }

    // The server cannot parse a lone surrogate, and answers it with an error that carries no request id.
    private void requireWholeCharacters(String text) {
        if (mode != Mode.REQUEST) {
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                require(Character.isSupplementaryCodePoint(text.codePointAt(i++)), "holds half of a surrogate pair");
            }
        }
    }

    private ProtocolException unsupported(String problem) {
        return fault(Kind.UNSUPPORTED_BY_REVISION, problem + ", but the server speaks " + dialect.revision());
    }

    private ProtocolException fault(Kind kind, String problem) {
        return Faults.at(kind, generator.streamWriteContext().pathAsPointer().toString(), problem);
    }
}
