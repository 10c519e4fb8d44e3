package dev.agentstore.runtime.codec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.SerializableString;

/** A parser's tokens, with look-ahead: a union's tag may follow the members whose type it decides. */
final class Tokens {
    private record Token(JsonToken kind, String text) {}

    private final JsonParser parser;
    private final List<Token> ahead = new ArrayList<>();
    private int nextAhead;
    private int pins;

    private JsonToken current = JsonToken.NOT_AVAILABLE;
    /** The current token's text, if the parser has moved past it. */
    private @Nullable String savedText;

    Tokens(JsonParser parser) {
        this.parser = parser;
    }

    JsonToken current() {
        return current;
    }

    /** Moves on. The end of the input is {@code NOT_AVAILABLE}. */
    JsonToken advance() {
        if (savedText != null || pins > 0) {
            if (nextAhead < ahead.size() || pins > 0) {
                Token token = tokenAt(nextAhead++);
                savedText = token.text;
                current = token.kind;
                return current;
            }
            ahead.clear();
            nextAhead = 0;
            savedText = null;
        }
        current = nextFromParser();
        return current;
    }

    /** Moves on to a member's name and returns it, or to the end of the object. Similar objects share a {@code place}. */
    @Nullable
    String nextName(int place) {
        if (savedText != null || pins > 0) {
            return advance() == JsonToken.PROPERTY_NAME ? text() : null;
        }
        SerializableString guess = NameGuesses.at(place);
        if (guess == null) {
            current = nextFromParser();
        } else if (parser.nextName(guess)) {
            current = JsonToken.PROPERTY_NAME;
            return guess.getValue();
        } else {
            current = Objects.requireNonNullElse(parser.currentToken(), JsonToken.NOT_AVAILABLE);
        }
        if (current != JsonToken.PROPERTY_NAME) {
            return null;
        }
        String name = parser.currentName();
        NameGuesses.learn(place, name);
        return name;
    }

    String text() {
        return savedText != null ? savedText : parser.getString();
    }

    /** The current number, or an {@link ArithmeticException} if it is not a 64-bit integer. */
    long exactLong() {
        boolean fits = savedText == null
                && current == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
        return fits ? parser.getLongValue() : new BigDecimal(text()).longValueExact();
    }

    /** The text of a scalar member of the object that starts here, without moving; null if it has none. */
    @Nullable
    String peekMember(String name) {
        saveCurrent();
        int depth = 0;
        for (int at = nextAhead; depth >= 0; at++) {
            Token token = tokenAt(at);
            if (token.kind.isStructStart()) {
                depth++;
            } else if (token.kind.isStructEnd()) {
                depth--;
            } else if (depth == 0 && token.kind == JsonToken.PROPERTY_NAME && token.text.equals(name)) {
                Token value = tokenAt(at + 1);
                return value.kind.isScalarValue() && value.kind != JsonToken.VALUE_NULL ? value.text : null;
            }
        }
        return null;
    }

    /** A place to come back to. Tokens are kept from here until {@link #unpin}. */
    record Pin(JsonToken current, String text, int nextAhead) {}

    Pin pin() {
        saveCurrent();
        pins++;
        return new Pin(current, text(), nextAhead);
    }

    /** Goes back, and returns by how many tokens. */
    int rewind(Pin pin) {
        int distance = nextAhead - pin.nextAhead;
        current = pin.current;
        savedText = pin.text;
        nextAhead = pin.nextAhead;
        return distance;
    }

    void unpin() {
        pins--;
    }

    int keptTokens() {
        return ahead.size();
    }

    void close() {
        parser.close();
    }

    private void saveCurrent() {
        savedText = text();
    }

    private Token tokenAt(int index) {
        while (ahead.size() <= index) {
            JsonToken kind = nextFromParser();
            ahead.add(new Token(kind, kind == JsonToken.NOT_AVAILABLE ? "" : parser.getString()));
        }
        return ahead.get(index);
    }

    private JsonToken nextFromParser() {
        JsonToken token = parser.nextToken();
        return token == null ? JsonToken.NOT_AVAILABLE : token;
    }
}
