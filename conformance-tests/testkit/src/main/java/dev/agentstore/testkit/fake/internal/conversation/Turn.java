package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.connection.Events;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One exchange with the scripted model, played out as events. */
final class Turn {
    /** An unpaced reply gives up the lock after this many deltas. */
    private static final int BURST = 100;

    private record Failure(String code, String message, boolean retryable) {
        static final Failure CANCELLED =
                new Failure("TURN_CANCELLED", "Conversation turn was cancelled after runtime exit", false);
        static final Failure CUT_OFF =
                new Failure("USER_LLM_PROVIDER_NETWORK_ERROR", "The model provider could not be reached", true);

        static Failure ofStatus(int status) {
            return switch (status) {
                case 401 ->
                    new Failure("USER_LLM_PROVIDER_AUTH_FAILED", "The model provider rejected the request", false);
                case 429 ->
                    new Failure("USER_LLM_PROVIDER_RATE_LIMITED", "The model provider rate limited the request", true);
                default -> new Failure("USER_LLM_PROVIDER_GATEWAY_ERROR", "The model provider returned an error", true);
            };
        }
    }

    private final Conversation conversation;
    private final String prompt;
    private final Directives script;
    private final List<String> deltas;
    private final Events events;
    private final Timeline timeline;
    private final String id = Ids.next();
    private final String promptId = Ids.next();
    private final StringBuilder text = new StringBuilder();
    private String textId = id;
    private int sent;
    private boolean over;
    private @Nullable JsonNode toolCall;
    private @Nullable Failure failure;

    Turn(Conversation conversation, String prompt, Events events, Timeline timeline) {
        this.conversation = conversation;
        this.prompt = prompt;
        this.script = new Directives(prompt);
        this.deltas = script.deltas();
        this.events = events;
        this.timeline = timeline;
    }

    String prompt() {
        return prompt;
    }

    boolean isOver() {
        return over;
    }

    /** Early servers spend sequence numbers on making up a title, so a gap need not mean loss. */
    void start(boolean withGaps) {
        if (withGaps) {
            events.skipSequence(conversation.id);
        }
        long at = conversation.store(promptId, "user", "text", "finish", Json.object("content", prompt));
        emit(
                "message.created",
                Json.object("message_id", promptId, "role", "user", "content", prompt, "created_at", at));
        emit("turn.status", Json.object("turn_id", id, "status", "running"));
        if (withGaps) {
            events.skipSequence(conversation.id);
        }
        emit("message.activity", activity("start"));
        next(1, this::respond);
    }

    /** A cancelled turn has no event of its own: it just finishes early. */
    void cancel() {
        if (!over) {
            failure = Failure.CANCELLED;
            storeReply("error");
            emit("message.activity", activity("finish"));
            end();
        }
    }

    JsonNode receipt(boolean replayed) {
        Failure failed = failure;
        return Json.object(
                "conversation_id", conversation.id,
                "message_id", promptId,
                "turn_id", replayed ? Json.NULL : id,
                "accepted", true,
                "replayed", replayed,
                "completed", over,
                "result_ok", over ? failed == null : Json.NULL,
                "result_text", over && failed == null ? text.toString().strip() : Json.NULL,
                "result_error", failed == null ? Json.NULL : failed.message(),
                "result_error_code", failed == null ? Json.NULL : failed.code().toLowerCase(Locale.ROOT),
                "result_error_retryable", failed == null ? Json.NULL : failed.retryable());
    }

    private void respond() {
        if (script.has("error")) {
            fail(Failure.ofStatus(script.number("error", 400)));
            return;
        }
        if (script.has("think")) {
            think();
        }
        if (script.has("tool")) {
            callTool(script.text("tool", "tool").split("\\s+", 2));
        }
        next(script.millisPerDelta(), this::speak);
    }

    private void think() {
        List<String> thoughts = script.thoughts();
        thoughts.forEach(thought -> emit("message.thinking", thinking(thought)));
        emit("message.thinking", thinking("").put("status", "done").put("duration", 1));
        JsonNode content = Json.object("content", String.join("", thoughts), "duration_ms", 1, "status", "done");
        conversation.store(id, "assistant", "thinking", "finish", content);
        textId = Ids.next();
    }

    private ObjectNode thinking(String content) {
        return Json.object("message_id", id, "content", content, "replace", false)
                .putNull("subject")
                .putNull("status")
                .putNull("duration");
    }

    private void callTool(String[] nameAndArguments) {
        ObjectNode running = Json.object("message_id", id, "name", nameAndArguments[0], "status", "running")
                .putNull("output")
                .set("args", Json.parseOrText(nameAndArguments.length > 1 ? nameAndArguments[1] : "{}"));
        ObjectNode completed = running.deepCopy().put("status", "completed").put("output", "");
        emit("message.tool", running);
        emit("message.tool", completed);
        toolCall = completed.deepCopy().put("turn_id", id).without("message_id");
    }

    private void speak() {
        int pause = script.millisPerDelta();
        for (int until = Math.min(deltas.size(), sent + (pause == 0 ? BURST : 1)); sent < until; sent++) {
            text.append(deltas.get(sent));
            emit("message.delta", Json.object("message_id", textId, "content", deltas.get(sent), "replace", false));
        }
        if (sent < deltas.size()) {
            next(pause, this::speak);
        } else if (script.has("drop")) {
            fail(Failure.CUT_OFF);
        } else {
            complete();
        }
    }

    private void complete() {
        storeReply("finish");
        int input = script.inputTokens();
        int output = script.outputTokens();
        ObjectNode context = Json.object(
                "used_tokens",
                input,
                "window_tokens",
                Models.CONTEXT_WINDOW,
                "updated_at",
                System.currentTimeMillis(),
                "source",
                "measured");
        emit("context.usage", Json.object("context_usage", context));
        ObjectNode measured = context.deepCopy().put("percent", Math.min(100, 100.0 * input / Models.CONTEXT_WINDOW));
        ObjectNode completed = activity("turn_completed");
        if (!script.has("nousage") && input + output > 0) {
            measured.put("last_turn_input_tokens", input).put("last_turn_output_tokens", output);
            completed.set(
                    "usage",
                    Json.object("input_tokens", input, "output_tokens", output, "total_tokens", input + output));
        }
        conversation.contextUsage = measured;
        emit("message.activity", completed);
        emit("message.activity", activity("finish"));
        end();
        if (conversation.name.isEmpty()) {
            conversation.name = "Stub title";
            events.listChanged(conversation.id, "updated");
        }
    }

    private void fail(Failure cause) {
        failure = cause;
        storeReply("error");
        String messageId = Ids.next();
        ObjectNode error =
                Json.object("code", cause.code(), "message", cause.message(), "retryable", cause.retryable());
        JsonNode tip = Json.object("content", cause.message(), "type", "error", "error", error, "turn_id", id);
        conversation.store(messageId, "assistant", "tips", "error", tip);
        emit("message.error", error.deepCopy().put("message_id", messageId));
        end();
    }

    /** However a turn went, its last event says {@code completed}. */
    private void end() {
        over = true;
        emit("turn.status", Json.object("turn_id", id, "status", "completed"));
    }

    private void storeReply(String status) {
        if (!text.isEmpty()) {
            conversation.store(
                    textId, "assistant", "text", status, Json.object("content", text.toString(), "turn_id", id));
        }
        if (toolCall != null) {
            conversation.store(Ids.next(), "assistant", "tool_call", "finish", toolCall);
        }
    }

    private ObjectNode activity(String kind) {
        return Json.object("message_id", id, "kind", kind);
    }

    private void emit(String type, JsonNode payload) {
        events.conversation(conversation.id, type, payload);
    }

    private void next(long millis, Runnable step) {
        timeline.later(millis, () -> {
            if (!over) {
                step.run();
            }
        });
    }
}
