package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One conversation: its settings, its messages and its turns. */
final class Conversation {
    final String id = Ids.next();
    final String workspaceId;
    final Map<String, Turn> turnsByKey = new HashMap<>();
    String name = "";
    JsonNode model;

    @Nullable
    String reasoningEffort;

    @Nullable
    Turn lastTurn;

    @Nullable
    JsonNode contextUsage;

    private final long createdAt = System.currentTimeMillis();
    private final List<JsonNode> messages = new ArrayList<>();
    private long modifiedAt = createdAt;

    Conversation(String workspaceId, JsonNode model) {
        this.workspaceId = workspaceId;
        this.model = model;
    }

    boolean isProcessing() {
        return lastTurn != null && !lastTurn.isOver();
    }

    void cancelTurn() {
        if (lastTurn != null) {
            lastTurn.cancel();
        }
    }

    /** Adds a message and returns its time. */
    long store(String messageId, String role, String type, String status, JsonNode content) {
        // Strictly rising, because a cursor orders by time.
        modifiedAt = Math.max(modifiedAt + 1, System.currentTimeMillis());
        messages.add(Json.object(
                "message_id", messageId,
                "conversation_id", id,
                "role", role,
                "content", content,
                "message_type", type,
                "status", status,
                "created_at", modifiedAt));
        return modifiedAt;
    }

    JsonNode view() {
        return Json.object(
                "conversation_id", id,
                "name", name,
                "model", model,
                "status", lastTurn == null ? "pending" : isProcessing() ? "running" : "finished",
                "created_at", createdAt,
                "modified_at", modifiedAt,
                "is_processing", isProcessing(),
                "workspace_id", workspaceId,
                "context_usage", contextUsage,
                "reasoning_effort", reasoningEffort);
    }

    /** Without a cursor, pages count from the oldest message; with one, the page ends just before it. */
    JsonNode page(Call call) {
        int size = call.pageSize("page_size", 100);
        String cursor = call.optionalText("cursor");
        if (cursor == null) {
            int from = (int) Math.min(messages.size(), (Math.max(1, call.number("page", 1)) - 1) * size);
            int to = Math.min(messages.size(), from + size);
            return Json.object(
                    "items", Json.array(messages.subList(from, to).stream()), "has_more", to < messages.size());
        }
        int to = cursor.isEmpty() ? messages.size() : countBefore(cursor);
        int from = Math.max(0, to - size);
        return Json.object("items", Json.array(messages.subList(from, to).stream()), "has_more", from > 0);
    }

    private int countBefore(String cursor) {
        if (!cursor.matches("[0-9]{1,18}:.+")) {
            throw Refusal.invalid("Bad request: invalid message cursor (expected '<created_at>:<id>'): " + cursor);
        }
        long time = Long.parseLong(cursor.substring(0, cursor.indexOf(':')));
        return (int) messages.stream()
                .takeWhile(message -> message.path("created_at").asLong() < time)
                .count();
    }
}
