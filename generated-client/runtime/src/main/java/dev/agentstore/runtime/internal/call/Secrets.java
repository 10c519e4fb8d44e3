package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.Dialect;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.AppServerException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A token, or the sensitive values in a call's params. Servers and proxies quote requests in their errors, which get logged. */
public final class Secrets {
    /** A shorter value, such as a region or a flag, would blot out parts of ordinary words. */
    private static final int SHORTEST = 6;

    private final List<String> spellings = new ArrayList<>();

    <P> Secrets(Codec<P> codec, P params) {
        String masked = JsonWriter.toText(codec, params, Dialect.NEWEST, JsonWriter.Mode.MASKED);
        if (masked.contains(JsonWriter.MASK)) {
            collect(codec.toTree(params), Codecs.JSON.fromJson(masked));
            spellings.sort(Comparator.comparingInt(String::length).reversed());
        }
    }

    /** A connection's token; null if it has none. */
    public Secrets(@Nullable String token) {
        if (token != null) {
            add(token);
        }
    }

    public String mask(String text) {
        String masked = text;
        for (String spelling : spellings) {
            masked = masked.replace(spelling, JsonWriter.MASK);
        }
        return masked;
    }

    public AppServerException mask(AppServerException error) {
        if (spellings.isEmpty()) {
            return error;
        }
        String message = mask(String.valueOf(error.getMessage()));
        return new AppServerException(
                error.code(), message, error.retryable(), mask(error.details()), error.requestId());
    }

    private JsonNode mask(JsonNode json) {
        if (json.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            json.forEachEntry((name, value) -> copy.set(name, mask(value)));
            return copy;
        } else if (json.isArray()) {
            ArrayNode copy = JsonNodeFactory.instance.arrayNode();
            json.forEach(item -> copy.add(mask(item)));
            return copy;
        }
        return json.isString() ? JsonNodeFactory.instance.stringNode(mask(json.stringValue())) : json;
    }

    /** Takes every string that the masked form lacks. */
    private void collect(JsonNode plain, JsonNode masked) {
        plain.forEachEntry((name, value) -> collect(value, masked.path(name)));
        for (int i = 0; plain.isArray() && i < plain.size(); i++) {
            collect(plain.path(i), masked.path(i));
        }
        if (plain.isString() && !plain.equals(masked) && plain.stringValue().length() >= SHORTEST) {
            add(plain.stringValue());
        }
    }

    private void add(String secret) {
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(secret, escaped);
        spellings.add(escaped.toString());
        spellings.add(secret);
    }
}
