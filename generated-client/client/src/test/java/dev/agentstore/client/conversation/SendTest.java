package dev.agentstore.client.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.event.Rig;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.model.ConversationSendParams;
import dev.agentstore.protocol.model.MentionKind;
import dev.agentstore.protocol.model.MentionRef;
import dev.agentstore.protocol.model.MessageRole;
import dev.agentstore.protocol.model.ModelRef;
import dev.agentstore.protocol.model.ReasoningEffort;
import dev.agentstore.protocol.model.TurnUsage;
import dev.agentstore.protocol.stub.AgentsStub;
import dev.agentstore.protocol.stub.WorkspacesStub;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.retry.Retry;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.Gate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class SendTest {
    private static final String ENDLESS = "[slow:20] [deltas:5000]";

    @RegisterExtension
    final Rig rig = new Rig();

    private final StringBuilder streamed = new StringBuilder();
    private final Consumer<ChatEvent.Delta> print = delta -> streamed.append(delta.text());

    @Test
    void streamsTheReplyAndReturnsTheTurn() {
        List<ChatEvent> events = new ArrayList<>();
        SendOptions options =
                SendOptions.builder().onDelta(print).onEvent(events::add).build();

        Turn turn = open(rig.socket()).send("[think] [say:One two.] [usage:10,4]", options);

        assertThat(turn.text()).isEqualTo("One two.").isEqualTo(streamed.toString());
        assertThat(turn.usage()).isEqualTo(new TurnUsage(10, 4, 14));
        assertThat(turn.contextUsage().usedTokens()).isEqualTo(10);
        assertThat(events).hasAtLeastOneElementOfType(ChatEvent.Thinking.class);
    }

    @Test
    void droppedDeltasAreMadeUpFor() {
        Conversation chat = open(rig.socket());
        rig.server().faults().lag(6, 10);
        assertThat(chat.send("[deltas:30]", print).text()).isEqualTo(numbers(30).strip());
        assertThat(streamed).hasToString(numbers(30));
    }

    @Test
    void aTurnWhoseEventsAreAllLostStillEnds() {
        Conversation chat = open(rig.socket());
        rig.server().faults().lag(0, 1_000);
        assertThat(chat.send("[deltas:5]", print).text()).isEqualTo("1 2 3 4 5");
        assertThat(streamed).hasToString(numbers(5));
    }

    @Test
    void defect17_aFailedTurnCarriesItsErrorOnBothTransports() {
        for (Session session : List.of(rig.socket(), rig.http())) {
            Conversation chat = open(session);
            assertThatThrownBy(() -> chat.send("[say:half way] [drop]"))
                    .isInstanceOfSatisfying(TurnFailedException.class, e -> {
                        assertThat(e.code()).isEqualTo("user_llm_provider_network_error");
                        assertThat(e.getMessage()).isEqualTo("The model provider could not be reached");
                        assertThat(e.retryHint()).isTrue();
                        assertThat(e.partialText()).isEqualTo("half way");
                        assertThat(e.isCancelled()).isFalse();
                    });
        }
    }

    @Test
    void aTurnThatAnotherClientCancelsIsNoSuccess() {
        Conversation chat = open(rig.socket());
        Conversations other = new Conversations(rig.http());
        assertThatThrownBy(() -> chat.send(ENDLESS, delta -> other.cancel(chat.id())))
                .isInstanceOfSatisfying(TurnFailedException.class, e -> {
                    assertThat(e.isCancelled()).isTrue();
                    assertThat(e.partialText()).startsWith("1 ");
                });
    }

    @Test
    void defect17_sendOptionsReachTheServer() {
        Conversation chat = open(rig.socket());
        ModelRef model = new ModelRef("stub", "plain");
        chat.send(
                "hi",
                SendOptions.builder()
                        .model(model)
                        .reasoningEffort(ReasoningEffort.HIGH)
                        .skill("release-notes")
                        .build());

        ConversationSendParams sent =
                rig.server().calls().paramsOf(ConversationsMethods.SEND).get(0);
        assertThat(sent.model()).isEqualTo(model);
        assertThat(sent.reasoningEffort()).isEqualTo(ReasoningEffort.HIGH);
        assertThat(sent.mentions()).containsExactly(new MentionRef(MentionKind.SKILL, "release-notes"));
    }

    @Test
    void anOptionThatTheRevisionLacksIsRefused() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        Conversation chat = open(rig.socket());
        assertThatThrownBy(() -> chat.send(
                        "hi",
                        SendOptions.builder()
                                .reasoningEffort(ReasoningEffort.LOW)
                                .build()))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("reasoning_effort");
        assertThat(chat.send("hi").usage()).isNull();
    }

    @Test
    void defect17_openLeavesNothingBehindIfItCannotSubscribe() {
        Session session = rig.socket();
        Conversations conversations = new Conversations(session);
        rig.server().on("conversation/subscribe").fail("policy_denied", "no");

        assertThatThrownBy(conversations::open).isInstanceOf(AppServerException.class);
        assertThat(conversations.list()).isEmpty();
        assertThat(new WorkspacesStub(session).list()).isEmpty();
    }

    @Test
    void aTimeoutGivesTheKeyThatResumesTheTurn() {
        Conversation chat = open(rig.socket());
        SendOptions brief = SendOptions.builder().timeout(Duration.ofSeconds(1)).build();
        TurnUnfinishedException timeout =
                catchThrowableOfType(TurnUnfinishedException.class, () -> chat.send(ENDLESS, brief));
        assertThat(timeout.reason()).isEqualTo(WaitException.Reason.TIMEOUT);
        assertThat(timeout.outcomeUnknown()).isTrue();

        rig.server().calls().await("conversation/send", 1);
        chat.cancel();
        SendOptions again =
                SendOptions.builder().idempotencyKey(timeout.idempotencyKey()).build();
        assertThatThrownBy(() -> chat.send(ENDLESS, again)).isInstanceOf(TurnFailedException.class);
        assertThat(chat.history().filter(message -> message.role().equals(MessageRole.USER)))
                .hasSize(1);
    }

    @Test
    void defect10_aLostConnectionEndsTheSendAndIsNotRetryable() {
        Conversation chat = open(rig.socket());
        assertThatThrownBy(
                        () -> chat.send(ENDLESS, delta -> rig.server().faults().dropConnections()))
                .isInstanceOfSatisfying(
                        TurnUnfinishedException.class,
                        e -> assertThat(e.retryable()).isFalse())
                .hasCauseInstanceOf(TransportException.class);
    }

    @Test
    void closingTheClientEndsTheSend() {
        Session session = rig.socket();
        Conversation chat = open(session);
        assertThatThrownBy(() -> chat.send(ENDLESS, delta -> session.close()))
                .isInstanceOf(TurnUnfinishedException.class);
    }

    @Test
    void withRetryLeavesAFailedTurnAsItIs() {
        Conversation chat = open(rig.socket());
        assertThatThrownBy(() -> Retry.withRetry(() -> chat.send("[error:429]")))
                .isInstanceOfSatisfying(
                        TurnFailedException.class,
                        e -> assertThat(e.retryable()).isTrue());
        assertThat(chat.history().map(Messages::text)).containsOnlyOnce("[error:429]");
    }

    @Test
    void aSendOutlivesAReconnect() {
        Conversation chat = open(rig.reconnecting());
        Turn turn = chat.send("[slow:10] [deltas:40]", print.andThen(delta -> {
            if (delta.text().equals("2 ")) {
                rig.server().faults().dropConnections();
            }
        }));
        assertThat(turn.text()).isEqualTo(numbers(40).strip());
        assertThat(streamed).hasToString(numbers(40));
    }

    @Test
    void aSendOutlivesAServerThatIsBusyAfterTheReconnect() {
        Conversation chat = open(rig.reconnecting());
        rig.server().on("conversation/subscribe").times(2).fail("internal_error", "starting");

        Turn turn = chat.send("[slow:20] [deltas:40]", delta -> {
            if (delta.text().equals("2 ")) {
                rig.server().faults().dropConnections();
            }
        });

        assertThat(turn.text()).isEqualTo(numbers(40).strip());
        Rig.eventually(() -> assertThat(rig.server().subscriptions()).isOne());
    }

    @Test
    void aSendWhoseReplyIsLostRunsOnce() {
        Conversation chat = open(rig.reconnecting());
        rig.server().on("conversation/send").once().dropAfterExecuting();
        assertThat(chat.send("[say:once]").text()).isEqualTo("once");
        assertThat(chat.history().map(Messages::text)).containsExactly("[say:once]", "once");
    }

    @Test
    void aPassingFailureToReadTheTranscriptCostsNoText() {
        Conversation chat = open(rig.http());
        rig.server().on("conversation/messages").once().fail("internal_error", "busy");

        assertThatThrownBy(() -> chat.send("[say:half way] [drop]"))
                .isInstanceOfSatisfying(
                        TurnFailedException.class,
                        e -> assertThat(e.partialText()).isEqualTo("half way"));
    }

    @Test
    void aListenersFailedCallEndsTheSendAlsoWhenTheTextComesFromTheTranscript() {
        Session session = rig.http();
        Conversation chat = open(session);

        assertThatThrownBy(() -> chat.send("hi", delta -> new Conversations(session).get("missing")))
                .isInstanceOf(AppServerException.class);
    }

    @Test
    void aConflictWhileTheServerCompletesTheTurnIsSatOut() {
        Conversation chat = open(rig.socket());
        Turn turn = chat.send(
                "[say:fine]",
                delta -> rig.server().on("conversation/send").times(2).fail("conflict", "completing"));
        assertThat(turn.text()).isEqualTo("fine");
    }

    @Test
    void aTurnThatIsTakenUpJustAsItCompletesIsNotRefused() {
        Conversations conversations = new Conversations(rig.socket());
        Conversation chat = conversations.open();
        conversations.send(chat.id(), "[say:fine]", "key");
        rig.server()
                .on("conversation/send")
                .times(2)
                .fail("conflict", "Conflict: conversation " + chat.id() + " is completing");

        SendOptions again = SendOptions.builder().idempotencyKey("key").build();
        assertThat(chat.send("[say:fine]", again).text()).isEqualTo("fine");
    }

    @Test
    void aMessageDuringAnotherTurnIsRefused() {
        Conversations conversations = new Conversations(rig.socket());
        Conversation chat = conversations.open();
        conversations.send(chat.id(), ENDLESS, "first");
        assertThatThrownBy(() -> chat.send("me too"))
                .isInstanceOfSatisfying(
                        AppServerException.class, e -> assertThat(e.code()).isEqualTo("conflict"));
    }

    @Test
    void aMessageThatWaitedOutAReconnectIsRefusedLikeAnyOther() {
        Session session = rig.reconnecting();
        Conversations conversations = new Conversations(session);
        Conversation chat = conversations.open();
        conversations.send(chat.id(), ENDLESS, "first");
        Gate handshake = rig.server().on("initialize").hold();
        rig.server().faults().dropConnections();
        Rig.eventually(() -> assertThat(session.isReconnecting()).isTrue());

        CompletableFuture<Thread> sender = new CompletableFuture<>();
        CompletableFuture<Turn> turn = Rig.inBackground(() -> {
            sender.complete(Thread.currentThread());
            return chat.send("me too");
        });
        Rig.eventually(() -> assertThat(sender.join().getState()).isEqualTo(Thread.State.TIMED_WAITING));
        handshake.release();

        assertThat(Rig.failureOf(turn))
                .isInstanceOfSatisfying(
                        AppServerException.class, e -> assertThat(e.code()).isEqualTo("conflict"));
    }

    @Test
    void aListenerMaySend() {
        Conversation chat = open(rig.socket());
        CompletableFuture<String> second = new CompletableFuture<>();
        chat.onEvent(event -> {
            if (event instanceof ChatEvent.TurnStatus status && !status.running() && !second.isDone()) {
                second.complete(chat.send("[say:second]").text());
            }
        });
        assertThat(chat.send("[say:first]").text()).isEqualTo("first");
        assertThat(second.join()).isEqualTo("second");
    }

    @Test
    void aServerTooOldToBindAnAgentOrATeamSaysWhichRevisionItTakes() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        Conversations conversations = new Conversations(rig.socket());

        assertThatThrownBy(() -> conversations.openWithAgent(Rig.AGENT))
                .isInstanceOf(ProtocolException.class)
                .hasMessage("openWithAgent needs revision fp-4 or later, but the server speaks 2026-08-26");
        assertThatThrownBy(() -> conversations.openWithTeam("review-team"))
                .hasMessageStartingWith("openWithTeam needs revision fp-5 ");
    }

    @Test
    void overHttpSendPollsAndFollowSaysWhatToDo() {
        Conversation chat = open(rig.http());
        assertThat(chat.send("[deltas:5]", print).text()).isEqualTo("1 2 3 4 5");
        assertThat(streamed).hasToString(numbers(5));
        assertThatThrownBy(chat::follow).isInstanceOf(TransportException.class).hasMessageContaining("ws://");
    }

    @Test
    void aConversationCanBeBoundToAnAgentByName() {
        rig.install(Rig.AGENT);
        Session session = rig.socket();
        assertThat(new Conversations(session)
                        .openWithAgent(Rig.AGENT)
                        .send("[say:hi]")
                        .text())
                .isEqualTo("hi");
        assertThat(rig.server()
                        .calls()
                        .paramsOf(ConversationsMethods.CREATE)
                        .get(0)
                        .agentId())
                .isEqualTo(new AgentsStub(session).list().get(0).id());
    }

    private static Conversation open(Session session) {
        return new Conversations(session).open();
    }

    private static String numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(n -> n + " ").collect(Collectors.joining());
    }
}
