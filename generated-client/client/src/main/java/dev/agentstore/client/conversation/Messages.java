package dev.agentstore.client.conversation;

import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.runtime.codec.Codecs;
import tools.jackson.databind.JsonNode;

/** Reads stored messages, whose content has a different shape for each type. */
public final class Messages {
    private Messages() {}

    /** The message's text; for one that has none, such as a tool call, its content as JSON. */
    public static String text(ConversationMessage message) {
        return text(message.content());
    }

    static String text(JsonNode content) {
        JsonNode text = content.isObject() ? content.path("content") : content;
        if (text.isString()) {
            return text.stringValue();
        }
        return content.isNull() ? "" : Codecs.JSON.toJson(content);
    }
}
