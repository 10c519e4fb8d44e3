package dev.agentstore.client.internal.setup;

import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.WorkspacesStub;
import dev.agentstore.runtime.protocol.Caller;

/** Removes a conversation that the client made and the user never saw. */
public final class UnseenConversation {
    private UnseenConversation() {}

    /** Revokes the conversation's workspace if the server made one for it, and deletes the conversation. */
    public static void discard(Caller caller, ConversationCreateParams params, ConversationView view) {
        if (params.workspace() == null && view.workspaceId() != null) {
            new WorkspacesStub(caller).revoke(view.workspaceId());
        }
        // Last, so that after a failure the conversation still leads to its workspace.
        new ConversationsStub(caller).delete(view.conversationId());
    }
}
