package dev.agentstore.client.conversation;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.protocol.model.ActivityKind;
import dev.agentstore.protocol.model.ContextUsage;
import dev.agentstore.protocol.model.ConversationEvent;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.TipType;
import dev.agentstore.protocol.model.ToolCallStatus;
import dev.agentstore.protocol.model.TurnUsage;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A conversation event, decoded for use: absent text is empty, thinking has one form, and usage that is unknown is null,
 * never zero. {@link Resync} and {@link Backfill} come from the client, so that every consumer hears of a loss.
 */
public sealed interface ChatEvent {

    /** Decodes an event as the server sent it. */
    static ChatEvent decode(ConversationEvent event) {
        return EventDecoder.decode(event);
    }

    /** The server's number for this event. It starts again after a reconnect, and is 0 for the client's own events. */
    long sequence();

    /**
     * A user's message was stored.
     *
     * @param sequence the server's number for this event
     * @param messageId the message
     * @param content what was sent, usually a string
     * @param createdAt when, in epoch milliseconds
     */
    record Created(
            long sequence,
            @Nullable String messageId,
            JsonNode content,
            @Nullable Long createdAt) implements ChatEvent {
        /** The content as text. */
        public String text() {
            return Messages.text(content);
        }
    }

    /**
     * A piece of the reply.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that it belongs to; a turn can have several
     * @param text the piece
     * @param replace whether it stands in for the message's text so far, instead of adding to it
     */
    record Delta(long sequence, @Nullable String messageId, String text, boolean replace) implements ChatEvent {}

    /**
     * A piece of the model's reasoning, however the server spelled it.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that it belongs to
     * @param text the piece
     * @param replace whether it stands in for the thought so far
     * @param subject what the thought is about
     * @param done whether the thought is complete
     * @param duration how long it took
     */
    record Thinking(
            long sequence,
            @Nullable String messageId,
            String text,
            boolean replace,
            @Nullable String subject,
            boolean done,
            @Nullable Duration duration)
            implements ChatEvent {}

    /**
     * A tool call began or ended.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that it belongs to
     * @param name the tool
     * @param status how far the call is
     * @param args its arguments, on servers that send them
     * @param output its result, on servers that send it
     */
    record Tool(
            long sequence,
            @Nullable String messageId,
            @Nullable String name,
            @Nullable ToolCallStatus status,
            @Nullable JsonNode args,
            @Nullable JsonNode output)
            implements ChatEvent {}

    /**
     * A remark from the server. Healthy turns have them too.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that it belongs to
     * @param text the remark
     * @param type its tone; {@code info} if the server gave none
     */
    record Tip(long sequence, @Nullable String messageId, String text, TipType type) implements ChatEvent {}

    /**
     * The turn met an error.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that records it
     * @param code the agent's error code
     * @param message what went wrong
     * @param retryable whether another try may succeed; null if the server did not say
     */
    record Failure(
            long sequence,
            @Nullable String messageId,
            @Nullable String code,
            String message,
            @Nullable Boolean retryable)
            implements ChatEvent {}

    /**
     * A step in the agent's work.
     *
     * @param sequence the server's number for this event
     * @param messageId the message that it belongs to
     * @param kind what happened
     * @param content details, for some kinds
     * @param usage the turn's tokens, on {@code turn_completed}; null if they are unknown
     */
    record Activity(
            long sequence,
            @Nullable String messageId,
            ActivityKind kind,
            @Nullable JsonNode content,
            @Nullable TurnUsage usage)
            implements ChatEvent {}

    /**
     * A turn began or ended. Failed and cancelled turns end in the same way as good ones.
     *
     * @param sequence the server's number for this event
     * @param turnId the turn
     * @param running true at its start
     */
    record TurnStatus(long sequence, @Nullable String turnId, boolean running) implements ChatEvent {}

    /**
     * How full the model's context is.
     *
     * @param sequence the server's number for this event
     * @param usage the measurement, with its percentage filled in; null if it is unknown
     */
    record Context(long sequence, @Nullable ContextUsage usage) implements ChatEvent {}

    /**
     * An event of a type that this client does not know.
     *
     * @param sequence the server's number for this event
     * @param eventType its type on the wire
     * @param payload its payload
     */
    record Unknown(
            long sequence, String eventType, @Nullable JsonNode payload) implements ChatEvent {}

    /**
     * Events may be missing at this point. With {@code autoResync}, a {@link Backfill} follows.
     *
     * @param cause why
     */
    record Resync(ResyncCause cause) implements ChatEvent {
        @Override
        public long sequence() {
            return 0;
        }
    }

    /**
     * The newest stored messages, to show in place of what was built from events. The server stores a reply late, so a
     * backfill that comes during a turn is followed by another at its end.
     *
     * @param cause the loss that it makes up for
     * @param messages the messages, oldest first
     * @param hasMore whether there are older ones
     */
    record Backfill(ResyncCause cause, List<ConversationMessage> messages, boolean hasMore) implements ChatEvent {
        @Override
        public long sequence() {
            return 0;
        }
    }
}
