package dev.agentstore.client.conversation;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.runtime.protocol.Registration;
import java.util.function.Consumer;

/**
 * The live events of one conversation. The server cannot replay them, so a loss is marked by a {@link ChatEvent.Resync}
 * and made up for by a {@link ChatEvent.Backfill} from the stored messages. It ends when the conversation is deleted.
 */
public interface ConversationSubscription extends EventSubscription<ChatEvent> {

    /** Adds a listener for the backfills alone. */
    Registration onBackfill(Consumer<? super ChatEvent.Backfill> listener);
}
