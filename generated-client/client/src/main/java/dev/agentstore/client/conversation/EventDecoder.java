package dev.agentstore.client.conversation;

import dev.agentstore.client.internal.subscription.EventWeight;
import dev.agentstore.protocol.method.Notifications;
import dev.agentstore.protocol.model.ActivityKind;
import dev.agentstore.protocol.model.ContextUsage;
import dev.agentstore.protocol.model.ConversationEvent;
import dev.agentstore.protocol.model.MessageActivityPayload;
import dev.agentstore.protocol.model.MessageCreatedPayload;
import dev.agentstore.protocol.model.MessageDeltaPayload;
import dev.agentstore.protocol.model.MessageErrorPayload;
import dev.agentstore.protocol.model.MessageThinkingPayload;
import dev.agentstore.protocol.model.MessageTipsPayload;
import dev.agentstore.protocol.model.MessageToolPayload;
import dev.agentstore.protocol.model.ThinkingStatus;
import dev.agentstore.protocol.model.TipType;
import dev.agentstore.protocol.model.TurnState;
import dev.agentstore.protocol.model.TurnStatusPayload;
import dev.agentstore.protocol.model.TurnUsage;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.Notification;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns the server's conversation events into {@link ChatEvent}s. */
final class EventDecoder {
    private static final String THINKING = "thinking";

    private EventDecoder() {}

    /** Reads a notification. Incomplete usage is summed up or left unknown, rather than losing the event around it. */
    static ConversationEvent read(Notification notification) {
        try {
            return notification.as(Notifications.CONVERSATION_EVENT);
        } catch (ProtocolException malformed) {
            JsonNode params = notification.params().deepCopy();
            if (!(params.path("payload") instanceof ObjectNode payload)) {
                throw malformed;
            }
            JsonNode usage = payload.path("usage");
            JsonNode input = usage.path("input_tokens");
            JsonNode output = usage.path("output_tokens");
            if (usage instanceof ObjectNode counts && input.canConvertToLong() && output.canConvertToLong()) {
                counts.put("total_tokens", input.asLong() + output.asLong());
            } else {
                payload.remove("usage");
            }
            payload.putNull("context_usage");
            return Notification.of(notification.method(), params).as(Notifications.CONVERSATION_EVENT);
        }
    }

    static ChatEvent decode(ConversationEvent event) {
        long sequence = event.sequence();
        if (event instanceof ConversationEvent.MessageDelta delta) {
            MessageDeltaPayload payload = delta.payload();
            return new ChatEvent.Delta(sequence, payload.messageId(), orEmpty(payload.content()), payload.replace());
        }
        if (event instanceof ConversationEvent.MessageThinking thinking) {
            return thinking(sequence, thinking.payload());
        }
        if (event instanceof ConversationEvent.MessageActivity activity) {
            return activity(sequence, activity.payload());
        }
        if (event instanceof ConversationEvent.TurnStatus status) {
            TurnStatusPayload payload = status.payload();
            return new ChatEvent.TurnStatus(
                    sequence, payload.turnId(), payload.status().equals(TurnState.RUNNING));
        }
        if (event instanceof ConversationEvent.MessageCreated created) {
            MessageCreatedPayload payload = created.payload();
            return new ChatEvent.Created(sequence, payload.messageId(), payload.content(), payload.createdAt());
        }
        if (event instanceof ConversationEvent.MessageTool tool) {
            MessageToolPayload payload = tool.payload();
            return new ChatEvent.Tool(
                    sequence,
                    payload.messageId(),
                    payload.name(),
                    payload.status(),
                    present(payload.args()),
                    present(payload.output()));
        }
        if (event instanceof ConversationEvent.MessageTips tips) {
            MessageTipsPayload payload = tips.payload();
            TipType type = payload.tipType() == null ? TipType.of("info") : payload.tipType();
            return new ChatEvent.Tip(sequence, payload.messageId(), orEmpty(payload.content()), type);
        }
        if (event instanceof ConversationEvent.MessageError error) {
            MessageErrorPayload payload = error.payload();
            return new ChatEvent.Failure(
                    sequence, payload.messageId(), payload.code(), orEmpty(payload.message()), payload.retryable());
        }
        if (event instanceof ConversationEvent.ContextUsageChanged changed) {
            return new ChatEvent.Context(sequence, known(changed.payload().contextUsage()));
        }
        return new ChatEvent.Unknown(
                sequence,
                event.eventType(),
                ConversationEvent.CODEC.toTree(event).get("payload"));
    }

    /** What the event counts for in a queue. */
    static int weight(ChatEvent event) {
        if (event instanceof ChatEvent.Delta delta) {
            return EventWeight.of(delta.text());
        } else if (event instanceof ChatEvent.Thinking thinking) {
            return EventWeight.of(thinking.text());
        } else if (event instanceof ChatEvent.Tool tool) {
            return EventWeight.of(tool.args()) + EventWeight.of(tool.output());
        } else if (event instanceof ChatEvent.Created created) {
            return EventWeight.of(created.content());
        } else if (event instanceof ChatEvent.Activity activity) {
            return EventWeight.of(activity.content());
        } else if (event instanceof ChatEvent.Tip tip) {
            return EventWeight.of(tip.text());
        } else if (event instanceof ChatEvent.Failure failure) {
            return EventWeight.of(failure.message());
        }
        return event instanceof ChatEvent.Unknown unknown ? EventWeight.of(unknown.payload()) : 1;
    }

    private static ChatEvent thinking(long sequence, MessageThinkingPayload payload) {
        return new ChatEvent.Thinking(
                sequence,
                payload.messageId(),
                orEmpty(payload.content()),
                payload.replace(),
                payload.subject(),
                ThinkingStatus.DONE.equals(payload.status()),
                payload.duration() == null ? null : Duration.ofMillis(payload.duration()));
    }

    private static ChatEvent activity(long sequence, MessageActivityPayload payload) {
        if (payload.kind().value().equals(THINKING)) {
            return thinkingActivity(sequence, payload);
        }
        TurnUsage usage = payload.usage();
        boolean reported = usage != null
                && payload.kind().equals(ActivityKind.TURN_COMPLETED)
                && (usage.inputTokens() > 0 || usage.outputTokens() > 0);
        return new ChatEvent.Activity(
                sequence, payload.messageId(), payload.kind(), present(payload.content()), reported ? usage : null);
    }

    /** The schema has no members for this spelling, so they are read as loose JSON, from the payload or its content. */
    private static ChatEvent thinkingActivity(long sequence, MessageActivityPayload payload) {
        JsonNode whole = MessageActivityPayload.CODEC.toTree(payload);
        JsonNode thought = whole.path("content").isObject() ? whole.path("content") : whole;
        JsonNode millis = thought.has("duration") ? thought.path("duration") : thought.path("duration_ms");
        return new ChatEvent.Thinking(
                sequence,
                payload.messageId(),
                thought.path("content").stringValueOpt().orElse(""),
                whole.path("replace").booleanValue(false),
                thought.path("subject").stringValueOpt().orElse(null),
                ThinkingStatus.DONE
                        .value()
                        .equals(thought.path("status").stringValueOpt().orElse("")),
                millis.canConvertToLong() ? Duration.ofMillis(millis.asLong()) : null);
    }

    private static @Nullable ContextUsage known(@Nullable ContextUsage usage) {
        if (usage == null || usage.usedTokens() <= 0 || usage.windowTokens() <= 0) {
            return null;
        }
        double percent = Objects.requireNonNullElse(usage.percent(), 100.0 * usage.usedTokens() / usage.windowTokens());
        return usage.toBuilder().percent(Math.max(0, Math.min(100, percent))).build();
    }

    private static @Nullable JsonNode present(@Nullable JsonNode json) {
        return json == null || json.isNull() ? null : json;
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }
}
