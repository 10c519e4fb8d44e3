package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.conversation.ConversationSubscription;
import dev.agentstore.client.conversation.Messages;
import dev.agentstore.client.conversation.Turn;
import dev.agentstore.client.conversation.TurnFailedException;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.runtime.session.ReconnectPolicy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Live
@Timeout(240)
class ConversationLiveTest {
    private final StringBuilder shown = new StringBuilder();
    private final Consumer<ChatEvent.Delta> show = delta -> {
        if (delta.replace()) {
            shown.setLength(0);
        }
        shown.append(delta.text());
    };

    @Test
    void turnsFollowEachOtherOnBothTransports(SpawnedServer server) {
        for (URI url : List.of(server.webSocketUrl(), server.httpUrl())) {
            try (AppServerClient client = AgentStore.connect(url, RealServer.ME);
                    Conversation chat = client.conversations().open()) {
                for (int turn = 1; turn <= 10; turn++) {
                    shown.setLength(0);
                    assertThat(chat.send("[think] [say:Turn " + turn + "]", show)
                                    .text())
                            .isEqualTo("Turn " + turn);
                    assertThat(shown).hasToString("Turn " + turn);
                }
            }
        }
    }

    @Test
    void theFirstTurnOfAConversationStreams(AppServerClient client) {
        List<ChatEvent.Delta> deltas = new ArrayList<>();
        Turn turn = client.conversations().open().send("hello", deltas::add);

        assertThat(turn.text()).isEqualTo("Hello from the stub.");
        assertThat(deltas).hasSize(4).allMatch(delta -> delta.sequence() > 0);
    }

    @Test
    void theServerReplacesTextThatHeldReasoning(AppServerClient client) {
        List<ChatEvent.Delta> deltas = new ArrayList<>();
        Turn turn = client.conversations().open().send("[say:<think>hm</think>final words]", show.andThen(deltas::add));

        assertThat(deltas).anyMatch(ChatEvent.Delta::replace);
        assertThat(turn.text()).isEqualTo("final words").isEqualTo(shown.toString());
        assertThat(turn.usage()).isNull();
        assertThat(turn.contextUsage().percent()).isPositive();
    }

    @Test
    void deltasDroppedOnAStalledSocketAreMadeUpFor(SpawnedServer server) {
        ClientOptions oneSocket = ClientOptions.builder()
                .transport(transport -> transport.slowLanes(0))
                .build();
        try (AppServerClient client = AgentStore.connect(server.webSocketUrl(), RealServer.ME, oneSocket)) {
            client.store().list();
            client.store().installEntry("connectors", "sleepy");
            String sleepy = client.connectors().list().stream()
                    .filter(connector -> connector.name().equals("sleepy"))
                    .findFirst()
                    .orElseThrow()
                    .id();
            Conversation chat = client.conversations().open();
            ConversationSubscription events = chat.follow();
            String whole = IntStream.rangeClosed(1, 1500).mapToObj(n -> n + " ").collect(Collectors.joining());

            Turn turn = chat.send("[slow:4] [deltas:1500]", show.andThen(delta -> {
                if (delta.text().equals("1 ")) {
                    // Each probe holds the socket for two seconds, and queued ones leave it no time for events.
                    Stream.generate(() -> client.async().connectors().test(sleepy))
                            .limit(10)
                            .toList()
                            .forEach(CompletableFuture::join);
                }
            }));

            assertThat(turn.text()).isEqualTo(whole.strip());
            assertThat(shown).hasToString(whole);
            List<ChatEvent> seen =
                    events.stream().takeWhile(event -> !backfills(event, whole)).toList();
            assertThat(seen).contains(new ChatEvent.Resync(ResyncCause.LAGGED));
        }
    }

    @Test
    void aFailedTurnIsNoSuccessOnEitherTransport(SpawnedServer server) {
        for (URI url : List.of(server.webSocketUrl(), server.httpUrl())) {
            try (AppServerClient client = AgentStore.connect(url, RealServer.ME)) {
                Conversation chat = client.conversations().open();
                TurnFailedException limited =
                        catchThrowableOfType(TurnFailedException.class, () -> chat.send("[error:429]"));
                assertThat(limited.code()).isEqualTo("user_llm_provider_rate_limited");
                assertThat(limited).hasMessage("The model provider rate limited the request");
                assertThat(limited.retryHint()).isTrue();

                TurnFailedException cut =
                        catchThrowableOfType(TurnFailedException.class, () -> chat.send("[say:half way] [drop]"));
                assertThat(cut.partialText()).isEqualTo("half way");
                assertThat(chat.send("[say:Better.]").text()).isEqualTo("Better.");
            }
        }
    }

    @Test
    void aCancelledTurnIsNoSuccess(AppServerClient client) {
        Conversation chat = client.conversations().open();
        TurnFailedException cancelled = catchThrowableOfType(
                TurnFailedException.class, () -> chat.send("[slow:200] [deltas:500]", delta -> chat.cancel()));

        assertThat(cancelled.isCancelled()).isTrue();
        assertThat(cancelled.partialText()).startsWith("1 ");
        assertThat(chat.send("[say:Next.]").text()).isEqualTo("Next.");
    }

    @Test
    void aListenerMaySend(AppServerClient client) {
        Conversation chat = client.conversations().open();
        CompletableFuture<String> second = new CompletableFuture<>();
        ConversationSubscription events = chat.follow();
        events.onError(second::completeExceptionally);
        events.onEvent(event -> {
            if (event instanceof ChatEvent.TurnStatus status && !status.running() && !second.isDone()) {
                second.complete(chat.send("[say:second]").text());
            }
        });
        assertThat(chat.send("[say:first]").text()).isEqualTo("first");
        assertThat(second.join()).isEqualTo("second");
    }

    @Test
    void historyRunsOverAllPages(AppServerClient client) {
        Conversation chat = client.conversations().open();
        List<String> expected = new ArrayList<>();
        // Three messages a turn, so that these pass one page of 200.
        for (int turn = 1; turn <= 68; turn++) {
            String prompt = "[think:hm] [say:" + turn + "]";
            expected.addAll(List.of(prompt, "hm", chat.send(prompt).text()));
        }
        assertThat(chat.history().map(Messages::text)).containsExactlyElementsOf(expected);
    }

    @Test
    void aTurnCutOffByARestartIsNoSuccess(@TempDir Path data) {
        SpawnOptions spawn = SpawnOptions.builder().dataDir(data).build();
        ClientOptions reconnecting =
                ClientOptions.builder().reconnect(ReconnectPolicy.defaults()).build();
        AtomicReference<SpawnedServer> server = new AtomicReference<>(AgentStore.spawnAppServer(spawn));
        URI url = server.get().webSocketUrl();
        try (AppServerClient client = AgentStore.connect(url, RealServer.ME, reconnecting)) {
            Conversation chat = client.conversations().open();
            TurnFailedException failure = catchThrowableOfType(
                    TurnFailedException.class,
                    () -> chat.send("[slow:200] [deltas:500]", delta -> {
                        if (delta.text().equals("1 ")) {
                            server.get().close();
                            server.set(AgentStore.spawnAppServer(
                                    spawn.toBuilder().port(url.getPort()).build()));
                        }
                    }));

            assertThat(failure.code()).isEqualTo("interrupted_by_restart");
            assertThat(failure).hasMessageStartingWith("The server stopped during the turn.");
            assertThat(failure.retryHint()).isTrue();
            assertThat(chat.view().isProcessing()).isFalse();
            Conversation next = client.conversations().open();
            assertThat(next.send("[say:Back again.]").text()).isEqualTo("Back again.");
        } finally {
            server.get().close();
        }
    }

    private static boolean backfills(ChatEvent event, String text) {
        return event instanceof ChatEvent.Backfill backfill
                && backfill.messages().stream().map(Messages::text).anyMatch(text::equals);
    }
}
