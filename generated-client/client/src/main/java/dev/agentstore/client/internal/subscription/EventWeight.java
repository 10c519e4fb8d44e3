package dev.agentstore.client.internal.subscription;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What events count for in a queue: one each, and one more for every 256 characters, so that big ones are bounded too. */
public final class EventWeight {
    private static final int CHARACTERS_PER_UNIT = 256;
    private static final long CHARACTERS_PER_NODE = 32;

    private EventWeight() {}

    /** The weight of an event that holds this text. */
    public static int of(String text) {
        return 1 + text.length() / CHARACTERS_PER_UNIT;
    }

    /** The weight of an event that holds this JSON. */
    public static int of(@Nullable JsonNode json) {
        return json == null ? 1 : 1 + (int) (characters(json) / CHARACTERS_PER_UNIT);
    }

    private static long characters(JsonNode json) {
        long total = CHARACTERS_PER_NODE + (json.isString() ? json.stringValue().length() : 0);
        for (JsonNode child : json) {
            total += characters(child);
        }
        return total;
    }
}
