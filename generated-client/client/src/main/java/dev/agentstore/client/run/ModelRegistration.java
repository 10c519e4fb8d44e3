package dev.agentstore.client.run;

import dev.agentstore.client.internal.setup.UnseenConversation;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.ModelsStub;
import dev.agentstore.runtime.internal.call.Attempts;
import dev.agentstore.runtime.protocol.Caller;
import org.jspecify.annotations.Nullable;

/** A fresh server knows the models of its config file only once a conversation has been created, so this makes one. */
final class ModelRegistration {
    /** The name of the conversation until it is removed. After a lost reply, nothing else tells it from the user's. */
    private @Nullable String scratchName;

    /** Safe to repeat after any failure, and then removes what the failed try left behind. */
    synchronized void ensure(Caller caller) {
        ConversationsStub conversations = new ConversationsStub(caller);
        if (new ModelsStub(caller).list().items().isEmpty()) {
            if (scratchName == null) {
                scratchName = "Model registration " + Attempts.newKey();
            }
            conversations.create(params(scratchName));
        }
        String name = scratchName;
        if (name != null) {
            for (ConversationView view : conversations.list()) {
                if (view.name().equals(name)) {
                    UnseenConversation.discard(caller, params(name), view);
                }
            }
            scratchName = null;
        }
    }

    private static ConversationCreateParams params(String name) {
        return ConversationCreateParams.builder().name(name).build();
    }
}
