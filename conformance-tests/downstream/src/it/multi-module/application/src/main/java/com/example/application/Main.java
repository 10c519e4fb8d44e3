package com.example.application;

import com.example.store.AppServerStubs;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.protocol.model.ClientInfo;
import java.util.List;

/** Chats through the prebuilt client, counts the chats through generated stubs, and prints with Jackson 2. */
public final class Main {
    public static void main(String[] args) throws Exception {
        try (AppServerClient client = AgentStore.connect(args[0], new ClientInfo("application", "1"));
                Conversation chat = client.conversations().open()) {
            String answer = chat.send("[say:Good day.]").text();
            AppServerStubs own = new AppServerStubs(client.session());
            int conversations = own.conversations().list().size();
            System.out.print(new ObjectMapper()
                    .writeValueAsString(List.of(
                            answer,
                            conversations,
                            client.getClass().getModule().getName(),
                            own.getClass().getModule().getName())));
        }
    }
}
