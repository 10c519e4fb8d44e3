package dev.agentstore.runtime.codec;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.databind.JsonNode;

/**
 * A strict cursor over JSON, for codecs. It always stands on a value: each {@code read} method takes that value, and
 * {@link #nextMember()} moves to the next one. Nothing is coerced, and a duplicate key is an error.
 */
public final class JsonReader implements AutoCloseable {
    private final Tokens tokens;
    private final ReadPath path = new ReadPath();
    private final Backtracking backtracking;

    private JsonReader(JsonParser parser) {
        this.tokens = new Tokens(parser);
        this.backtracking = new Backtracking(tokens, path);
        advance();
    }

    /** A reader that stands on the text's top-level value. */
    public static JsonReader of(String json) {
        return new JsonReader(JsonLimits.FACTORY.createParser(ObjectReadContext.empty(), json));
    }

    /** A reader that stands on the top-level value of UTF-8 text. */
    public static JsonReader of(byte[] json) {
        try {
            return new JsonReader(JsonLimits.FACTORY.createParser(ObjectReadContext.empty(), json));
        } catch (JacksonException e) {
            throw Faults.from(e, Kind.INVALID_MESSAGE, "");
        }
    }

    /** A reader that stands on the tree's root. */
    public static JsonReader of(JsonNode tree) {
        return new JsonReader(tree.traverse(ObjectReadContext.empty()));
    }

    /** Whether the value is null. A null needs no reading. */
    public boolean isNull() {
        return tokens.current() == JsonToken.VALUE_NULL;
    }

    /** The value's first token, for unions that are told apart by JSON type. */
    public JsonToken token() {
        return tokens.current();
    }

    /** Reads a string. */
    public String readString() {
        expect(JsonToken.VALUE_STRING, "a string");
        return text();
    }

    /** Reads a boolean. */
    public boolean readBoolean() {
        if (tokens.current() == JsonToken.VALUE_TRUE) {
            return true;
        }
        expect(JsonToken.VALUE_FALSE, "a boolean");
        return false;
    }

    /** Reads a 32-bit integer. */
    public int readInt() {
        long value = readLong();
        if (value != (int) value) {
            throw invalid("expected a 32-bit integer");
        }
        return (int) value;
    }

    /** Reads a 64-bit integer. */
    public long readLong() {
        if (!tokens.current().isNumeric()) {
            throw mismatch("an integer");
        }
        try {
            return tokens.exactLong();
        } catch (ArithmeticException | NumberFormatException | JacksonException e) {
            throw invalid("expected a 64-bit integer");
        }
    }

    /** Reads a finite number. */
    public double readDouble() {
        if (!tokens.current().isNumeric()) {
            throw mismatch("a number");
        }
        double value = Double.parseDouble(text());
        if (!Double.isFinite(value)) {
            throw invalid("the number is too large");
        }
        return value;
    }

    /** Reads a string that the schema fixes. */
    public String readConstant(String expected) {
        return constant(expected, readString());
    }

    /** Reads an integer that the schema fixes. */
    public long readConstant(long expected) {
        return constant(expected, readLong());
    }

    /** Reads a boolean that the schema fixes. */
    public boolean readConstant(boolean expected) {
        return constant(expected, readBoolean());
    }

    /** Reads an array as a read-only list. */
    public <T extends @Nullable Object> List<T> readList(Codec<T> items) {
        expect(JsonToken.START_ARRAY, "an array");
        enter(true);
        List<T> list = new ArrayList<>();
        while (nextItem()) {
            list.add(items.read(this));
        }
        return Immutable.adopt(list.toArray());
    }

    /** Reads an object as a read-only map. */
    public <T extends @Nullable Object> Map<String, T> readMap(Codec<T> values) {
        beginObject();
        Map<String, T> map = new LinkedHashMap<>();
        for (String name = nextMember(); name != null; name = nextMember()) {
            map.put(name, values.read(this));
        }
        return Immutable.adopt(map);
    }

    /** Reads any value as a read-only tree. Numbers keep every digit. */
    public JsonNode readJson() {
        return JsonTrees.read(this, tokens.current());
    }

    /** Passes over the value without checking it for more than syntax. */
    public void skipValue() {
        int depth = tokens.current().isStructStart() ? 1 : 0;
        while (depth > 0) {
            JsonToken token = advance();
            if (token.isStructStart()) {
                depth++;
            } else if (token.isStructEnd()) {
                depth--;
            }
        }
    }

    /** Enters an object. Call {@link #nextMember()} until it returns null. */
    public void beginObject() {
        expect(JsonToken.START_OBJECT, "an object");
        enter(false);
    }

    /** Moves to the next member's value and returns its name, or leaves the object and returns null. */
    public @Nullable String nextMember() {
        String name;
        try {
            name = tokens.nextName(path.place());
        } catch (JacksonException e) {
            throw malformed(e);
        }
        if (name == null) {
            path.leave();
            return null;
        }
        if (!path.nextMember(name)) {
            throw invalid("duplicate key");
        }
        advance();
        return name;
    }

    /** Reads a member that the schema does not declare into {@code unknown}, which starts as {@code Map.of()}. */
    public Map<String, JsonNode> readUnknown(String name, Map<String, JsonNode> unknown) {
        Map<String, JsonNode> members = unknown.isEmpty() ? new LinkedHashMap<>() : unknown;
        members.put(name, unlisted(readJson()));
        return members;
    }

    /** Returns a member, value or case that the schema does not list, and counts it for {@link #readBestOf}. */
    public <T> T unlisted(T value) {
        backtracking.countUnlisted();
        return value;
    }

    /** Returns a required member of the object just left, or fails if it was not there. */
    public <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw missing(name);
        }
        return value;
    }

    /** Fails unless the object just left had a member, which may have been null. */
    public void requirePresent(String name, boolean present) {
        if (!present) {
            throw missing(name);
        }
    }

    /** The error for a required member that the object just left did not have. */
    public ProtocolException missing(String name) {
        return Faults.at(Kind.INVALID_MESSAGE, path.pointer() + ReadPath.segment(name), "a required member is missing");
    }

    /** The error for a value that breaks the schema in some other way. */
    public ProtocolException invalid(String problem) {
        return Faults.at(Kind.INVALID_MESSAGE, path.pointer(), problem);
    }

    /** Looks ahead, without moving, for the text of a scalar member of this object; null if it has none. */
    public @Nullable String peekMember(String name) {
        expect(JsonToken.START_OBJECT, "an object");
        try {
            return tokens.peekMember(name);
        } catch (JacksonException e) {
            throw malformed(e);
        }
    }

    /** Like {@link #peekMember}, for a union's tag. It is empty if missing, which the case that is read then reports. */
    public String peekTag(String name) {
        String tag = peekMember(name);
        return tag == null ? "" : tag;
    }

    /** Reads the value with the first of the codecs that leaves the least of it unlisted. */
    public <T> T readBestOf(List<? extends Codec<? extends T>> codecs) {
        text();
        return backtracking.readBestOf(this, codecs);
    }

    /** Reads the value as a document of its own, so that an error's path starts at it and not at its envelope. */
    public <T extends @Nullable Object> T readEmbedded(Codec<T> codec) {
        int outerRoot = path.rootAt(path.depth());
        try {
            return codec.read(this);
        } finally {
            path.rootAt(outerRoot);
        }
    }

    /** Checks that nothing follows the top-level value. */
    public void endDocument() {
        if (advance() != JsonToken.NOT_AVAILABLE) {
            throw invalid("text follows the JSON value");
        }
    }

    @Override
    public void close() {
        tokens.close();
    }

    private <T> T constant(T expected, T found) {
        if (!expected.equals(found)) {
            throw invalid("expected the constant " + expected);
        }
        return expected;
    }

    private void enter(boolean isArray) {
        // A tree has passed no parser, so its depth is checked here.
        if (path.depth() >= JsonLimits.MAX_NESTING) {
            throw Faults.at(Kind.LIMIT_EXCEEDED, "", "nesting is deeper than the limit of " + JsonLimits.MAX_NESTING);
        }
        path.enter(isArray);
    }

    private boolean nextItem() {
        if (advance() == JsonToken.END_ARRAY) {
            path.leave();
            return false;
        }
        path.nextItem();
        return true;
    }

    private JsonToken advance() {
        try {
            return tokens.advance();
        } catch (JacksonException e) {
            throw malformed(e);
        }
    }

    String text() {
        try {
            return tokens.text();
        } catch (JacksonException e) {
            throw malformed(e);
        }
    }

    private void expect(JsonToken token, String description) {
        if (tokens.current() != token) {
            throw mismatch(description);
        }
    }

    // Names the type that was found and never the value, which may be a secret.
    ProtocolException mismatch(String expected) {
        String found = switch (tokens.current()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "an array";
            case VALUE_STRING -> "a string";
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
            case VALUE_TRUE, VALUE_FALSE -> "a boolean";
            case VALUE_NULL -> "null";
            default -> "nothing";
        };
        return invalid("expected " + expected + " but found " + found);
    }

    private ProtocolException malformed(JacksonException cause) {
        return Faults.from(cause, Kind.INVALID_MESSAGE, path.pointer());
    }
}
