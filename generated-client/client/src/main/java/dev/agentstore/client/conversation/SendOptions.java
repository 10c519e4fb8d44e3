package dev.agentstore.client.conversation;

import dev.agentstore.protocol.model.ConversationSendParams;
import dev.agentstore.protocol.model.MentionKind;
import dev.agentstore.protocol.model.MentionRef;
import dev.agentstore.protocol.model.ModelRef;
import dev.agentstore.protocol.model.ReasoningEffort;
import dev.agentstore.runtime.internal.call.Attempts;
import dev.agentstore.runtime.internal.call.Durations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What goes with one message, and who hears of its turn. An option that the server's revision lacks fails the send. */
public final class SendOptions {
    static final SendOptions NONE = builder().build();

    final @Nullable Duration timeout;
    final @Nullable Consumer<? super ChatEvent.Delta> onDelta;
    final @Nullable Consumer<? super ChatEvent> onEvent;
    private final @Nullable String idempotencyKey;
    private final List<String> attachments;
    private final List<MentionRef> skills;
    private final @Nullable ModelRef model;
    private final @Nullable ReasoningEffort reasoningEffort;

    private SendOptions(Builder builder) {
        timeout = builder.timeout;
        onDelta = builder.onDelta;
        onEvent = builder.onEvent;
        idempotencyKey = builder.idempotencyKey;
        attachments = List.copyOf(builder.attachments);
        skills = List.copyOf(builder.skills);
        model = builder.model;
        reasoningEffort = builder.reasoningEffort;
    }

    /** A builder with nothing set. */
    public static Builder builder() {
        return new Builder();
    }

    ConversationSendParams params(String conversationId, String content) {
        return ConversationSendParams.builder()
                .conversationId(conversationId)
                .content(content)
                .idempotencyKey(idempotencyKey == null ? Attempts.newKey() : idempotencyKey)
                .attachments(attachments.isEmpty() ? null : attachments)
                .mentions(skills.isEmpty() ? null : skills)
                .model(model)
                .reasoningEffort(reasoningEffort)
                .build();
    }

    /** Builds {@link SendOptions}. */
    public static final class Builder {
        private final List<String> attachments = new ArrayList<>();
        private final List<MentionRef> skills = new ArrayList<>();
        private @Nullable Duration timeout;
        private @Nullable Consumer<? super ChatEvent.Delta> onDelta;
        private @Nullable Consumer<? super ChatEvent> onEvent;
        private @Nullable String idempotencyKey;
        private @Nullable ModelRef model;
        private @Nullable ReasoningEffort reasoningEffort;

        private Builder() {}

        /**
         * Streams the reply, on the sending thread. Applied in order, the deltas give each message's true text: after a
         * loss they pause, and the rest comes when the turn ends.
         */
        public Builder onDelta(Consumer<? super ChatEvent.Delta> listener) {
            onDelta = listener;
            return this;
        }

        /** Passes on this turn's events as they arrive, thinking and tool calls included, on the sending thread. */
        public Builder onEvent(Consumer<? super ChatEvent> listener) {
            onEvent = listener;
            return this;
        }

        /** How long to wait for the turn, which goes on afterwards unless it is cancelled. The default is no limit. */
        public Builder timeout(Duration limit) {
            timeout = Durations.positive("timeout", limit);
            return this;
        }

        /** The same key with the same message gives the first turn's outcome, not a second turn. The default is random. */
        public Builder idempotencyKey(String key) {
            idempotencyKey = key;
            return this;
        }

        /** Attaches a file in the conversation's workspace, by its absolute path on the server. */
        public Builder attach(String path) {
            attachments.add(path);
            return this;
        }

        /** Uses a skill for this turn, by its id in the skill list. Since revision fp-3. */
        public Builder skill(String skillId) {
            skills.add(new MentionRef(MentionKind.SKILL, skillId));
            return this;
        }

        /** Switches the model, for later turns too. Since revision fp-6. */
        public Builder model(ModelRef choice) {
            model = choice;
            return this;
        }

        /** Sets the reasoning effort, for later turns too. Since revision fp-6. */
        public Builder reasoningEffort(ReasoningEffort effort) {
            reasoningEffort = effort;
            return this;
        }

        /** The options as set so far. */
        public SendOptions build() {
            return new SendOptions(this);
        }
    }
}
