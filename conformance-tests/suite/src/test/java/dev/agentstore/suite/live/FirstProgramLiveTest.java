package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.ConnectorProbeResult;
import dev.agentstore.protocol.model.ConversationSendReceipt;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.protocol.model.SkillSummary;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The code that a newcomer sees first, on a server that has never been used. */
@Live
class FirstProgramLiveTest {
    private final ClientInfo me = new ClientInfo("my-app", "1.0");

    @Test
    void launchInstallChatAndRun() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (LaunchedClient launched = AgentStore.launchClient(me)) {
            AppServerClient client = launched.client();
            client.store().list().items().forEach(item -> System.out.println(item.name()));
            client.store().installEntry("experts", "frontend-backend-experts");

            try (Conversation chat = client.conversations().open()) {
                System.out.println(chat.send("hello").text());
            }
            RunView run = client.runs()
                    .start("frontend-backend-experts", "Generate a todo REST API")
                    .await();
            System.out.println(run.status() + ": " + run.summary());
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8))
                .containsSubsequence("release-notes", "Hello from the stub.", "completed: ");
    }

    @Test
    void connectToARunningServer() {
        try (LaunchedClient owner =
                AgentStore.launchClient(me, SpawnOptions.builder().port(8787).build())) {
            String connectorId = owner.client()
                    .store()
                    .install("connectors", "echo")
                    .unready()
                    .get(0)
                    .connectorId();
            String id = owner.client().conversations().create().conversationId();
            String key = UUID.randomUUID().toString();

            try (AppServerClient client = AgentStore.connect("ws://127.0.0.1:8787/api/app-server/ws", me)) {
                List<SkillSummary> skills = client.skills().list();
                ConversationSendReceipt receipt = client.conversations().send(id, "hi", key);
                CompletableFuture<ConnectorProbeResult> probe =
                        client.async().connectors().test(connectorId);
                client.markets().remove("experts", false);

                assertThat(skills).isNotEmpty();
                assertThat(receipt.accepted()).isTrue();
                assertThat(probe.join().success()).isTrue();
            }
        }
    }
}
