package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeAppServerExtension;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Bad input as the user of the generated client meets it. The runtime's own tests cover bad frames and HTTP answers. */
@ExtendWith(FakeAppServerExtension.class)
class BadRepliesTest {
    private static final String GOOD = Stage.reply(Step.Kind.READ, "r").toString();

    static Stream<Arguments> versions() {
        return Stream.of(
                arguments("1,,", "malformed JSON"),
                arguments("\"1\"", "/version"),
                arguments("null", "/version"),
                arguments("1.5", "/version"),
                arguments("1,\"version\":2", "duplicate key"),
                arguments("9".repeat(30), "/version"),
                arguments("9".repeat(2_000), "1000"),
                arguments("1,\"later\":" + "[".repeat(300) + "]".repeat(300), "256"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("versions")
    void aBadMemberFailsItsCallByNameAndTheConnectionLives(String version, String named, FakeAppServer server) {
        server.on("run/get").replyJson(GOOD);
        for (Wire wire : Wire.values()) {
            server.on("run/get").once().replyUnchecked(GOOD.replace("\"version\":1", "\"version\":" + version));
            try (AppServerClient client = wire.connect(server)) {
                assertThatThrownBy(() -> client.runs().get("r"))
                        .isInstanceOf(ProtocolException.class)
                        .hasMessageContainingAll("run/get", named);
                assertThat(client.runs().get("r").version()).isOne();
            }
        }
    }

    @Test
    void anEventThatIsBrokenOrTooLargeIsReportedAsALoss(FakeAppServer server) {
        ClientOptions.Builder small = ClientOptions.builder().transport(it -> it.maxReplyBytes(10_000));
        try (AppServerClient client = Wire.WEB_SOCKET.connect(server, small)) {
            String id = client.conversations().create().conversationId();
            for (String text : new String[] {"\"", "x".repeat(11_000)}) {
                try (ConversationSubscription events = client.conversations().follow(id)) {
                    server.pushFrame(Wire.delta(id, 1, text));

                    assertThat(events.poll(Await.PATIENCE)).contains(new ChatEvent.Resync(ResyncCause.OVERFLOW));
                    assertThat(events.poll(Await.PATIENCE)).containsInstanceOf(ChatEvent.Backfill.class);
                }
            }
        }
    }
}
