package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.conversation.Messages;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.MessageType;
import java.util.UUID;

/** Shows a turn from its events, and redraws from the transcript when some may have been lost. */
public final class FollowConversation {
    private FollowConversation() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        ExampleServer.withClient(FollowConversation::run);
    }

    static void run(AppServerClient client) {
        String id = client.conversations()
                .create(ConversationCreateParams.builder().name("demo").build())
                .conversationId();

        try (ConversationSubscription events = client.conversations().follow(id)) {
            // This returns once the message is accepted. With the same key, sending it again would be harmless.
            client.conversations()
                    .send(id, "Write me a REST API", UUID.randomUUID().toString());

            for (ChatEvent event : events) {
                if (event instanceof ChatEvent.Delta delta) {
                    System.out.println((delta.replace() ? "replace: " : "append: ") + delta.text());
                } else if (event instanceof ChatEvent.Backfill backfill) {
                    backfill.messages().forEach(message -> show("redraw", message));
                    // A gap need not mean a loss. After a real one, the end of the turn may never come.
                    if (backfill.cause() != ResyncCause.GAP
                            && !client.conversations().get(id).isProcessing()) {
                        break;
                    }
                } else if (event instanceof ChatEvent.Failure failure) {
                    System.out.println("Failed: " + failure.message());
                } else if (event instanceof ChatEvent.TurnStatus turn && !turn.running()) {
                    break;
                }
            }
        }
        client.conversations().history(id).forEach(message -> show("history", message));
    }

    private static void show(String label, ConversationMessage message) {
        if (message.messageType().equals(MessageType.TEXT)) {
            System.out.println(label + ": " + message.role() + ": " + Messages.text(message));
        }
    }
}
