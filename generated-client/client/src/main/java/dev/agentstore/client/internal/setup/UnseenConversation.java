package dev.agentstore.client.internal.setup;

import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.WorkspacesStub;
import dev.agentstore.runtime.protocol.Caller;

/** Removes a conversation that the client made and the user never saw. */
public final class UnseenConversation {
    private UnseenConversation() {}

    /** Deletes the conversation, and revokes its workspace if the server made one for it. */
    public static void discard(Caller caller, ConversationCreateParams params, ConversationView view) {
        new ConversationsStub(caller).delete(view.conversationId());
        if (params.workspace() == null && view.workspaceId() != null) {
            new WorkspacesStub(caller).revoke(view.workspaceId());
        }
    }
}
