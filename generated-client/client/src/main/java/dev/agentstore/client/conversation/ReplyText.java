package dev.agentstore.client.conversation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The text of each message in a reply, as told to the sender's listener. */
final class ReplyText {
    private final @Nullable Consumer<? super ChatEvent.Delta> listener;
    private final Map<String, StringBuilder> messages = new LinkedHashMap<>();

    ReplyText(@Nullable Consumer<? super ChatEvent.Delta> listener) {
        this.listener = listener;
    }

    boolean isStreamed() {
        return listener != null;
    }

    void apply(ChatEvent.Delta delta) {
        StringBuilder text = textOf(delta.messageId());
        if (delta.replace()) {
            text.setLength(0);
        }
        text.append(delta.text());
        if (listener != null) {
            listener.accept(delta);
        }
    }

    /** Brings a message to its true text: by adding the rest where what was told so far is right, else by replacing it. */
    void correct(@Nullable String messageId, String truth) {
        String told = textOf(messageId).toString();
        if (!truth.startsWith(told)) {
            apply(new ChatEvent.Delta(0, messageId, truth, true));
        } else if (truth.length() > told.length()) {
            apply(new ChatEvent.Delta(0, messageId, truth.substring(told.length()), false));
        }
    }

    void correctLast(String truth) {
        String id = lastId();
        correct(id.isEmpty() ? null : id, truth);
    }

    /** Whether the last message is this answer, which the server trims. */
    boolean endsWith(String answer) {
        return last().strip().equals(answer.strip());
    }

    /** The last message that has any text. */
    String last() {
        StringBuilder text = messages.get(lastId());
        return text == null ? "" : text.toString();
    }

    private String lastId() {
        String id = "";
        for (Map.Entry<String, StringBuilder> message : messages.entrySet()) {
            if (!message.getValue().isEmpty()) {
                id = message.getKey();
            }
        }
        return id;
    }

    private StringBuilder textOf(@Nullable String messageId) {
        return messages.computeIfAbsent(messageId == null ? "" : messageId, id -> new StringBuilder());
    }
}
