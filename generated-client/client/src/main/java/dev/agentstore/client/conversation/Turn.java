package dev.agentstore.client.conversation;

import dev.agentstore.protocol.model.ContextUsage;
import dev.agentstore.protocol.model.TurnUsage;
import org.jspecify.annotations.Nullable;

/**
 * A turn that succeeded. One that failed or was cancelled is a {@link TurnFailedException} instead.
 *
 * @param messageId the id of the message that was sent
 * @param turnId the id of the turn; null if the server did not say, as when a key is sent again
 * @param text the answer: the last message of the reply
 * @param usage the tokens that the turn used; null if they are unknown
 * @param contextUsage how full the model's context is now; null if it is unknown
 */
public record Turn(
        String messageId,
        @Nullable String turnId,
        String text,
        @Nullable TurnUsage usage,
        @Nullable ContextUsage contextUsage) {}
