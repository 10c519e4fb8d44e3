package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.conversation.SendOptions;
import dev.agentstore.client.conversation.Turn;
import dev.agentstore.client.conversation.TurnFailedException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Conversations through the SDK layer. */
interface ChatScenarios extends Stage {
    @Test
    default void aReplyIsStreamedAndKept() {
        try (Conversation chat = client().conversations().open()) {
            List<String> deltas = new CopyOnWriteArrayList<>();
            Turn turn = chat.send("[say:早上好, dear friend.] [usage:20000,30]", delta -> deltas.add(delta.text()));

            assertThat(deltas).containsExactly("早上好, ", "dear ", "friend.");
            assertThat(turn.text()).isEqualTo("早上好, dear friend.");
            assertThat(turn.contextUsage().usedTokens()).isEqualTo(20_000);
            assertThat(turn.usage() != null).isEqualTo(isAtLeast(client(), "2026-09-18"));
            assertThat(chat.send("again").text()).isEqualTo("Hello from the stub.");
            assertThat(chat.history().map(message -> message.role().value()))
                    .containsExactlyInAnyOrder("user", "assistant", "user", "assistant");
        }
    }

    @Test
    default void oneTurnCanFollowAnotherAtOnce() {
        try (Conversation chat = client().conversations().open()) {
            for (int n = 0; n < 12; n++) {
                assertThat(chat.send("[slow:0] [say:" + n + "]").text()).isEqualTo(Integer.toString(n));
            }
        }
    }

    @Test
    default void aTurnsEventsComeInOneOrder() {
        try (Conversation chat = client().conversations().open()) {
            List<ChatEvent> events = new CopyOnWriteArrayList<>();
            Turn turn = chat.send(
                    "[think:Hm.] [say:Yes.]",
                    SendOptions.builder().onEvent(events::add).build());

            assertThat(turn.text()).isEqualTo("Yes.");

            // Tips are diagnostics that come at moments of their own, and a skipped number makes the client resync.
            events.removeIf(event -> event instanceof ChatEvent.Tip || event instanceof ChatEvent.Resync);
            assertThat(events).extracting(ChatEvent::sequence).isSorted();
            assertThat(events)
                    .extracting(event -> event.getClass().getSimpleName())
                    .containsExactly(
                            "Created",
                            "TurnStatus",
                            "Activity",
                            "Thinking",
                            "Thinking",
                            "Delta",
                            "Context",
                            "Activity",
                            "Activity",
                            "TurnStatus");
        }
    }

    @Test
    default void aProvidersFailureFailsTheTurn() {
        try (Conversation chat = client().conversations().open()) {
            TurnFailedException refused =
                    catchThrowableOfType(TurnFailedException.class, () -> chat.send("[error:401]"));
            assertThat(refused.code()).isEqualToIgnoringCase("user_llm_provider_auth_failed");
            assertThat(refused.retryHint()).isFalse();

            TurnFailedException cutOff =
                    catchThrowableOfType(TurnFailedException.class, () -> chat.send("[say:Half a] [drop]"));
            assertThat(cutOff.code()).isEqualToIgnoringCase("user_llm_provider_network_error");
            assertThat(cutOff.partialText()).isEqualTo("Half a");
        }
    }

    @Test
    default void aCancelledTurnIsNoSuccess() {
        try (Conversation chat = client().conversations().open()) {
            TurnFailedException cancelled = catchThrowableOfType(
                    TurnFailedException.class, () -> chat.send("[slow:50] [deltas:5000]", delta -> chat.cancel()));
            assertThat(cancelled.isCancelled()).isTrue();
            assertThat(cancelled.partialText()).startsWith("1");
            assertThat(chat.send("[say:Back.]").text()).isEqualTo("Back.");
        }
    }
}
