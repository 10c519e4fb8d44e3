package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.ConversationMessagesPage;
import dev.agentstore.protocol.model.ConversationMessagesParams;
import dev.agentstore.protocol.model.ConversationSendReceipt;
import dev.agentstore.runtime.error.AppServerException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Conversations through the stubs, over HTTP, where only receipts and history tell how a turn went. */
interface MessageScenarios extends Stage {
    /** Sends until the receipt says that the turn is over. */
    private static ConversationSendReceipt finish(
            AppServerClient client, String conversation, String content, String key) {
        return Stage.await(
                () -> send(client, conversation, content, key), receipt -> receipt != null && receipt.completed());
    }

    /** For a moment while it completes a turn, the real server refuses every send, even a repeated one. */
    private static ConversationSendReceipt send(
            AppServerClient client, String conversation, String content, String key) {
        try {
            return client.conversations().send(conversation, content, key);
        } catch (AppServerException e) {
            assertThat(e.code()).isEqualTo("conflict");
            return null;
        }
    }

    @Test
    default void aKeyMakesASendSafeToRepeat() {
        AppServerClient client = httpClient();
        String id = client.conversations().create().conversationId();
        ConversationSendReceipt first = client.conversations().send(id, "[say:Once.]", "key");
        assertThat(List.of(first.replayed(), first.completed())).containsOnly(false);

        ConversationSendReceipt replay = finish(client, id, "[say:Once.]", "key");
        assertThat(replay.replayed()).isTrue();
        assertThat(replay.messageId()).isEqualTo(first.messageId());
        assertThat(replay.turnId()).isNull();
        assertThat(replay.resultText()).isEqualTo("Once.");
        assertThat(Stage.refusal(() -> client.conversations().send(id, "other words", "key")))
                .isEqualTo("conflict");
    }

    @Test
    default void aBusyConversationRefusesASecondMessage() {
        AppServerClient client = httpClient();
        String id = client.conversations().create().conversationId();
        client.conversations().send(id, "[slow:1000] [deltas:300]", "long");
        assertThat(client.conversations().get(id).isProcessing()).isTrue();
        assertThat(Stage.refusal(() -> client.conversations().send(id, "hello?", "next")))
                .isEqualTo("conflict");

        assertThat(client.conversations().delete(id).deleted()).isTrue();
        assertThat(Stage.refusal(() -> client.conversations().get(id))).isEqualTo("not_found");
    }

    @Test
    default void pagesStartAtTheOldestAndCursorsAtTheNewest() {
        AppServerClient client = httpClient();
        String id = client.conversations().create().conversationId();
        List.of("a", "b", "c").forEach(word -> finish(client, id, "[say:" + word + "]", word));
        ConversationMessagesParams two = ConversationMessagesParams.builder()
                .conversationId(id)
                .pageSize(2L)
                .build();
        Function<ConversationMessagesPage, String> summary =
                page -> page.items().stream()
                                .map(item -> item.content().path("content").asString())
                                .toList() + " " + page.hasMore();

        assertThat(summary.apply(client.conversations().messages(two))).isEqualTo("[[say:a], a] true");
        assertThat(summary.apply(
                        client.conversations().messages(two.toBuilder().page(3L).build())))
                .isEqualTo("[[say:c], c] false");

        ConversationMessagesPage newest =
                client.conversations().messages(two.toBuilder().cursor("").build());
        assertThat(summary.apply(newest)).isEqualTo("[[say:c], c] true");
        String cursor =
                newest.items().get(0).createdAt() + ":" + newest.items().get(0).messageId();
        assertThat(summary.apply(client.conversations()
                        .messages(two.toBuilder().cursor(cursor).build())))
                .isEqualTo("[[say:b], b] true");
    }
}
