package dev.agentstore.client.conversation;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.Vigil;
import dev.agentstore.protocol.method.ErrorCodes;
import dev.agentstore.protocol.model.ConversationSendParams;
import dev.agentstore.protocol.model.ConversationSendReceipt;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.protocol.Caller;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sends one message and waits for its turn, on the caller's thread.
 *
 * <p>Events cannot tell the outcome: a cancelled turn ends like a good one, and any of them may be lost. The receipt can,
 * and sending the same key again returns it without starting anything. So events stream the reply and say when to ask, and
 * where there are none, asking alone does the job.
 */
final class Exchange {
    private static final Duration LAST_EVENTS = Duration.ofSeconds(1);
    private static final int ASKS_AFTER_END = 15;

    private final ConversationSendParams params;
    private final SendOptions options;
    private final ConversationFeed feed;
    private final Vigil vigil;
    private final boolean live;

    Exchange(ConversationHub hub, String conversationId, String content, SendOptions options) {
        this.params = options.params(conversationId, content);
        this.options = options;
        this.live = hub.session().deliversNotifications();
        this.feed = new ConversationFeed(
                hub, conversationId, FollowOptions.defaults().autoResync(false));
        this.vigil = new Vigil(hub, "a turn of conversation " + conversationId, options.timeout);
    }

    Turn run() {
        feed.open(vigil.caller());
        try (feed) {
            return awaitOutcome(deliver());
        } catch (WaitException e) {
            throw new TurnUnfinishedException(e, params.idempotencyKey());
        }
    }

    private ConversationSendReceipt deliver() {
        try {
            return vigil.insist(this::send);
        } catch (WaitException e) {
            // A server that keeps refusing is not out of reach, and its code says more.
            throw e.getCause() instanceof AppServerException refusal ? refusal : e;
        }
    }

    private Turn awaitOutcome(ConversationSendReceipt first) {
        TurnRecord turn = new TurnRecord(first, options);
        ConversationSendReceipt receipt = first;
        int asksAfterEnd = 0;
        while (!receipt.completed()) {
            listen(turn, vigil.nextPause(turn.expectsEnd()));
            ConversationSendReceipt known = receipt;
            ConversationSendReceipt answer = vigil.attempt(caller -> askAgain(caller, known));
            if (answer != null) {
                receipt = answer;
                if (!answer.completed() && (turn.hasEnded() || feed.isEnded()) && ++asksAfterEnd == ASKS_AFTER_END) {
                    throw new WaitException(
                            WaitException.Reason.TIMEOUT, "The turn ended, but its receipt stays open", null);
                }
            }
        }
        // The receipt can overtake the last events, and only they have the usage.
        drain(turn);
        String messageId = receipt.messageId();
        try {
            return turn.outcome(
                    receipt, () -> new Transcript(vigil.caller(), params.conversationId()).replyTo(messageId));
        } catch (TurnFailedException e) {
            throw e;
        } catch (AgentStoreException e) {
            throw vigil.giveUp(e);
        }
    }

    /** Takes events until the turn may be over, or none comes for the given time. */
    private void listen(TurnRecord turn, Duration pause) {
        if (feed.isEnded()) {
            vigil.rest();
        }
        ChatEvent event;
        while ((event = next(pause)) != null && !turn.accept(event)) {
            vigil.check();
        }
    }

    private @Nullable ChatEvent next(Duration pause) {
        try {
            return feed.poll(vigil.withinDeadline(pause)).orElse(null);
        } catch (AgentStoreException e) {
            throw vigil.giveUp(e);
        }
    }

    private void drain(TurnRecord turn) {
        while (!turn.hasEnded()) {
            Optional<ChatEvent> event;
            try {
                event = feed.poll(live && turn.expectsEnd() ? vigil.withinDeadline(LAST_EVENTS) : Duration.ZERO);
            } catch (AgentStoreException outcomeIsKnownAnyway) {
                return;
            }
            if (event.isEmpty()) {
                return;
            }
            turn.accept(event.get());
        }
    }

    private ConversationSendReceipt askAgain(Caller caller, ConversationSendReceipt known) {
        try {
            return send(caller);
        } catch (AppServerException e) {
            // A model or an effort is refused while a turn runs, and the server may check that before the key.
            if (e.code().equals(ErrorCodes.CONFLICT) && (params.model() != null || params.reasoningEffort() != null)) {
                return known;
            }
            throw e;
        }
    }

    private ConversationSendReceipt send(Caller caller) {
        return new ConversationsStub(caller).send(params);
    }
}
