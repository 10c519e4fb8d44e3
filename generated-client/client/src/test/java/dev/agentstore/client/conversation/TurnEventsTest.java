package dev.agentstore.client.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.MemoryTransport;
import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.model.TurnUsage;
import dev.agentstore.runtime.error.TransportException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a send makes of exact sequences of notifications and receipts. */
@Timeout(90)
class TurnEventsTest {
    private static final String USAGE =
            "{'message_id':'m','kind':'turn_completed','usage':{'input_tokens':10,'output_tokens':4,'total_tokens':14}}";

    @RegisterExtension
    final Rig rig = new Rig();

    private final MemoryTransport wire = new MemoryTransport();
    private final List<ChatEvent.Delta> deltas = new ArrayList<>();
    private Conversation chat;

    @BeforeEach
    void attach() {
        chat = new Conversations(rig.over(wire)).attach("c");
    }

    @Test
    void defect15_replaceStandsInForTheTextSoFar() {
        script("true", "null", () -> {
            wire.pushTurn(1, "t", "running");
            wire.pushDelta(2, "draft");
            wire.pushEvent(3, "message.delta", "{'message_id':'m','content':'final','replace':true}");
            wire.pushTurn(4, "t", "completed");
        });
        assertThat(chat.send("hi").text()).isEqualTo("final");
    }

    @Test
    void defect16_anotherTurnsEventsDoNotCount() {
        script("true", "'ours'", () -> {
            wire.pushDelta(1, "earlier");
            wire.pushTurn(2, "before", "completed");
            wire.pushTurn(3, "t", "running");
            wire.pushTurn(4, "other", "completed");
            wire.pushDelta(5, "ours");
            wire.pushTurn(6, "t", "completed");
            wire.pushDelta(7, "later");
        });
        assertThat(chat.send("hi", deltas::add).text()).isEqualTo("ours");
        assertThat(deltas).containsExactly(new ChatEvent.Delta(5, "m", "ours", false));
    }

    @Test
    void aLossThatNothingAnnouncedIsStillMended() {
        script("true", "'a b c'", () -> {
            wire.pushTurn(1, "t", "running");
            wire.pushDelta(2, "a ");
            wire.pushDelta(3, "c");
            wire.pushTurn(4, "t", "completed");
        });
        assertThat(chat.send("hi", deltas::add).text()).isEqualTo("a b c");
        assertThat(deltas).endsWith(new ChatEvent.Delta(0, "m", "a b c", true));
    }

    /** So it goes for every message that is sent while the client reconnects. */
    @Test
    void aLossBeforeTheTurnBeganStopsNoStreaming() {
        script("true", "'ab'", () -> {
            wire.pushLag();
            wire.pushTurn(1, "t", "running");
            wire.pushDelta(2, "a");
            wire.pushDelta(3, "b");
            wire.pushTurn(4, "t", "completed");
        });

        chat.send("hi", deltas::add);

        assertThat(deltas).extracting(ChatEvent.Delta::text).containsExactly("a", "b");
    }

    @Test
    void eventsThatTheReceiptOvertookAfterALossStillCount() {
        script("true", "'ab'", wire::pushLag, this::pushTheTurnOnceTheSenderWaits);

        assertThat(chat.send("hi", deltas::add).usage()).isEqualTo(new TurnUsage(10, 4, 14));
        assertThat(deltas).extracting(ChatEvent.Delta::text).containsExactly("a", "b");
    }

    /** Only the first receipt names the turn. */
    @Test
    void eventsThatTheReceiptOvertookAfterALostReplyStillCount() {
        Runnable loseTheReply = () -> {
            throw new TransportException(TransportException.Phase.RECEIVE, true, "no reply", null);
        };
        script("true", "'ab'", loseTheReply, this::pushTheTurnOnceTheSenderWaits);

        assertThat(chat.send("hi")).isEqualTo(new Turn("u", "t", "ab", new TurnUsage(10, 4, 14), null));
    }

    @Test
    void aLossThatSpansTwoTurnsDoesNotGiveThisOneTheUsageOfTheNext() {
        script("true", "'ab'", () -> {
            wire.pushTurn(1, "t", "running");
            wire.pushLag();
            wire.pushEvent(2, "message.activity", USAGE);
            wire.pushTurn(3, "next", "completed");
        });

        assertThat(chat.send("hi").usage()).isNull();
    }

    @Test
    void usageThatComesBetweenALossAndTheTurnsOwnEndCounts() {
        script("true", "'ab'", () -> {
            wire.pushTurn(1, "t", "running");
            wire.pushLag();
            wire.pushEvent(2, "message.activity", USAGE);
            wire.pushTurn(3, "t", "completed");
        });

        assertThat(chat.send("hi").usage()).isEqualTo(new TurnUsage(10, 4, 14));
    }

    @Test
    void aGapStopsNoStreaming() {
        script("true", "'ab'", () -> {
            wire.pushTurn(3, "t", "running");
            wire.pushDelta(4, "a");
            wire.pushDelta(6, "b");
            wire.pushTurn(7, "t", "completed");
        });
        chat.send("hi", deltas::add);
        assertThat(deltas).extracting(ChatEvent.Delta::sequence).containsExactly(4L, 6L);
    }

    @Test
    void aFailureThatOnlyTheReceiptKnowsIsAFailure() {
        script("false", "null", () -> {
            wire.pushTurn(1, "t", "running");
            wire.pushTurn(2, "t", "completed");
        });
        assertThatThrownBy(() -> chat.send("hi")).isInstanceOfSatisfying(TurnFailedException.class, e -> {
            assertThat(e.retryHint()).isNull();
            assertThat(e.retryable()).isFalse();
        });
    }

    private void pushTheTurnOnceTheSenderWaits() {
        Thread sender = Thread.currentThread();
        new Thread(() -> {
                    Rig.eventually(() -> assertThat(sender.getState()).isEqualTo(Thread.State.TIMED_WAITING));
                    wire.pushMessage(1, "u");
                    wire.pushTurn(2, "t", "running");
                    wire.pushDelta(3, "a");
                    wire.pushDelta(4, "b");
                    wire.pushEvent(5, "message.activity", USAGE);
                    wire.pushTurn(6, "t", "completed");
                })
                .start();
    }

    private void script(String ok, String text, Runnable events) {
        script(ok, text, events, () -> {});
    }

    private void script(String ok, String text, Runnable beforeFirstReceipt, Runnable beforeFinalReceipt) {
        wire.on("conversation/send", params -> {
            boolean replayed = wire.count("conversation/send") > 1;
            (replayed ? beforeFinalReceipt : beforeFirstReceipt).run();
            return "{'conversation_id':'c','message_id':'u','accepted':true,'result_error':null,'result_error_code':null,"
                    + "'result_error_retryable':null,'replayed':" + replayed + ",'completed':" + replayed
                    + (replayed
                            ? ",'turn_id':null,'result_ok':" + ok + ",'result_text':" + text + "}"
                            : ",'turn_id':'t','result_ok':null,'result_text':null}");
        });
    }
}
