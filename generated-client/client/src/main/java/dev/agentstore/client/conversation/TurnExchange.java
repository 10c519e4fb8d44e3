package dev.agentstore.client.conversation;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.poll.Poller;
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
final class TurnExchange {
    private static final Duration LAST_EVENTS = Duration.ofSeconds(1);
    private static final int MAX_STALLS = 15;

    private final ConversationSendParams params;
    private final SendOptions options;
    private final ConversationFeed feed;
    private final Poller poller;
    private final boolean live;
    private boolean hasReceipt;
    private boolean replyWasLost;
    private int stalls;

    TurnExchange(ConversationHub hub, String conversationId, String content, SendOptions options) {
        this.params = options.params(conversationId, content);
        this.options = options;
        this.live = hub.session().deliversNotifications();
        this.feed = new ConversationFeed(
                hub, conversationId, FollowOptions.defaults().autoResync(false));
        this.poller = new Poller(hub, "a turn of conversation " + conversationId, options.timeout);
    }

    Turn run() {
        // A failure of the feed ends the wait, so it need not be logged too.
        feed.onError(thrownInstead -> {});
        feed.open(poller.caller());
        try (feed) {
            return awaitOutcome(deliver());
        } catch (WaitException e) {
            throw new TurnUnfinishedException(e, params.idempotencyKey());
        }
    }

    private ConversationSendReceipt deliver() {
        ConversationSendReceipt receipt;
        try {
            while ((receipt = ask(true)) == null) {
                poller.rest();
            }
        } catch (WaitException e) {
            // A server that keeps refusing is not out of reach, and its code says more.
            throw e.getCause() instanceof AppServerException refusal && refusal.retryable() ? refusal : e;
        }
        return receipt;
    }

    private Turn awaitOutcome(ConversationSendReceipt first) {
        TurnRecord turn = new TurnRecord(first, replyWasLost, options);
        ConversationSendReceipt receipt = first;
        while (!receipt.completed()) {
            listen(turn, poller.nextPause(turn.expectsEnd()));
            boolean over = turn.hasEnded() || feed.isEnded();
            // A model or an effort is refused while a turn runs, and the server may check that before the key.
            ConversationSendReceipt answer = ask(over || (params.model() == null && params.reasoningEffort() == null));
            if (answer != null) {
                receipt = answer;
                if (over && !answer.completed()) {
                    countStall(null);
                }
            }
        }
        // The receipt can overtake the last events, also those that follow a loss, and only they have the usage.
        drain(turn);
        String messageId = receipt.messageId();
        return turn.outcome(
                receipt,
                () -> poller.insist(caller -> new Transcript(caller, params.conversationId()).replyTo(messageId)));
    }

    /** Takes events until the turn may be over, or none comes for the given time. */
    private void listen(TurnRecord turn, Duration pause) {
        if (feed.isEnded()) {
            poller.rest();
        }
        ChatEvent event;
        while ((event = next(pause)) != null && !turn.accept(event)) {
            poller.check();
        }
    }

    private @Nullable ChatEvent next(Duration pause) {
        try {
            return feed.poll(poller.withinDeadline(pause)).orElse(null);
        } catch (AgentStoreException e) {
            throw poller.giveUp(e);
        }
    }

    private void drain(TurnRecord turn) {
        while (!turn.hasEnded()) {
            Optional<ChatEvent> event;
            try {
                event = feed.poll(live && turn.lacksEnd() ? poller.withinDeadline(LAST_EVENTS) : Duration.ZERO);
            } catch (AgentStoreException outcomeIsKnownAnyway) {
                return;
            }
            if (event.isEmpty()) {
                return;
            }
            turn.accept(event.get());
        }
    }

    /** Returns null if there is no receipt to be had just now. */
    private @Nullable ConversationSendReceipt ask(boolean conflictIsBrief) {
        try {
            return poller.attempt(this::send);
        } catch (AppServerException e) {
            if (!mayPass(e)) {
                throw e;
            }
            if (conflictIsBrief) {
                countStall(e);
            }
            return null;
        }
    }

    /**
     * The server refuses even a repeated key in the moment when it completes a turn. Until this message has arrived, only
     * the wording tells that from another turn being in the way.
     */
    private boolean mayPass(AppServerException refusal) {
        return refusal.code().equals(ErrorCodes.CONFLICT)
                && (hasReceipt
                        || replyWasLost
                        || String.valueOf(refusal.getMessage()).endsWith(" is completing"));
    }

    private void countStall(@Nullable AppServerException cause) {
        if (++stalls == MAX_STALLS) {
            throw new WaitException(
                    WaitException.Reason.UNREACHABLE, "The server gives no final receipt for the turn", cause);
        }
    }

    private ConversationSendReceipt send(Caller caller) {
        try {
            ConversationSendReceipt receipt = new ConversationsStub(caller).send(params);
            hasReceipt = true;
            return receipt;
        } catch (AgentStoreException e) {
            replyWasLost |= e.outcomeUnknown();
            throw e;
        }
    }
}
