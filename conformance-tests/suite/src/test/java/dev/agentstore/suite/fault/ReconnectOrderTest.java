package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import org.junit.jupiter.api.Test;

class ReconnectOrderTest {

    @Test
    void theResyncComesAheadOfAnEventThatBeatsTheReplyToSubscribing() {
        ClientOptions.Builder options = ClientOptions.builder().reconnect(ReconnectPolicy.defaults());
        try (FakeAppServer server = FakeAppServer.start();
                AppServerClient client = Wire.WEB_SOCKET.connect(server, options)) {
            String id = client.conversations().create().conversationId();
            ConversationSubscription events = client.conversations().follow(id);
            Gate reply = server.on("conversation/subscribe").hold();

            server.faults().dropConnections();
            server.calls().await("conversation/subscribe", 2);
            server.pushFrame(Wire.delta(id, 1, "after the gap"));

            assertThat(events.poll(Await.PATIENCE)).contains(new ChatEvent.Resync(ResyncCause.REARMED));
            reply.release();
        }
    }
}
