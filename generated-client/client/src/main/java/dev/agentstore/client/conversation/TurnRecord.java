package dev.agentstore.client.conversation;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.protocol.model.ContextUsage;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.ConversationSendReceipt;
import dev.agentstore.protocol.model.MessageRole;
import dev.agentstore.protocol.model.MessageStatus;
import dev.agentstore.protocol.model.MessageType;
import dev.agentstore.protocol.model.TurnUsage;
import dev.agentstore.runtime.error.AgentStoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Picks one turn's events out of a conversation's, and joins them with the final receipt into its outcome. */
final class TurnRecord {
    private final String messageId;
    private final @Nullable Consumer<? super ChatEvent> listener;
    private final ReplyText reply;
    private final boolean firstReceiptWasLost;

    /** What was reported after a loss. It may be a later turn's, until this turn's own end shows that it is not. */
    private final List<Runnable> unconfirmed = new ArrayList<>();

    private @Nullable String turnId;
    private @Nullable TurnUsage usage;
    private @Nullable ContextUsage contextUsage;
    private ChatEvent.@Nullable Failure failure;
    private boolean started;
    private boolean ended;
    private boolean lostEvents;
    private boolean skippedNumbers;

    TurnRecord(ConversationSendReceipt receipt, boolean firstReceiptWasLost, SendOptions options) {
        this.firstReceiptWasLost = firstReceiptWasLost;
        this.messageId = receipt.messageId();
        this.turnId = receipt.turnId();
        this.listener = options.onEvent;
        this.reply = new ReplyText(options.onDelta);
    }

    boolean hasEnded() {
        return ended;
    }

    /** Whether the event that ends this turn would be recognised, and has not been seen. It may have been lost. */
    boolean lacksEnd() {
        // Only the first receipt names the turn. Without it the events do, unless they were lost too.
        return !ended && (turnId != null || (firstReceiptWasLost && !lostEvents));
    }

    /** Whether the event that ends this turn is sure to come. */
    boolean expectsEnd() {
        return turnId != null && !ended && !lostEvents;
    }

    /** Takes the conversation's next event. Returns whether the turn may be over now. */
    boolean accept(ChatEvent event) {
        if (ended) {
            return false;
        }
        if (!started && belongsHere(event)) {
            started = true;
            // What was lost ahead of the turn's start was not its text.
            lostEvents &= event instanceof ChatEvent.TurnStatus status && !status.running();
        }
        boolean lost = event instanceof ChatEvent.Resync resync && noteLoss(resync.cause());
        if (started && record(event) && listener != null) {
            listener.accept(event);
        }
        return ended || lost;
    }

    /** The turn, from a receipt that says it is complete. Text that did not all arrive is read from the transcript. */
    Turn outcome(ConversationSendReceipt receipt, Supplier<List<ConversationMessage>> storedReply) {
        boolean ok = receipt.resultOk() == null
                ? receipt.resultError() == null && receipt.resultErrorCode() == null && failure == null
                : receipt.resultOk();
        String answer = ok ? receipt.resultText() : null;
        boolean sawAll = ended && !lostEvents && !skippedNumbers && (answer == null || reply.endsWith(answer));
        if (!sawAll && (answer == null || reply.isStreamed())) {
            List<ConversationMessage> stored = List.of();
            try {
                stored = storedReply.get();
            } catch (AgentStoreException e) {
                if (ok && answer == null) {
                    throw e;
                }
                // The receipt has the outcome, which matters more than the text around it.
            }
            stored.forEach(this::restore);
        }
        if (!ok) {
            throw failure(receipt);
        }
        if (answer != null && !reply.endsWith(answer)) {
            reply.correctLast(answer);
        }
        return new Turn(messageId, turnId, answer == null ? reply.last() : answer, usage, contextUsage);
    }

    private boolean belongsHere(ChatEvent event) {
        if (event instanceof ChatEvent.Created created) {
            return messageId.equals(created.messageId());
        }
        return turnId != null && event instanceof ChatEvent.TurnStatus status && turnId.equals(status.turnId());
    }

    private boolean noteLoss(ResyncCause cause) {
        // Healthy turns have gaps too, so a gap stops no streaming; it only has the text checked at the end.
        if (cause == ResyncCause.GAP) {
            skippedNumbers |= started;
            return false;
        }
        lostEvents = true;
        return true;
    }

    /** Returns false for an event of another turn. */
    private boolean record(ChatEvent event) {
        if (event instanceof ChatEvent.Delta delta) {
            if (!lostEvents) {
                reply.apply(delta);
            }
        } else if (event instanceof ChatEvent.TurnStatus status) {
            return recordStatus(status);
        } else if (event instanceof ChatEvent.Failure error) {
            note(() -> failure = error);
        } else if (event instanceof ChatEvent.Context context) {
            note(() -> contextUsage = context.usage());
        } else if (event instanceof ChatEvent.Activity activity && activity.usage() != null) {
            note(() -> usage = activity.usage());
        }
        return true;
    }

    private void note(Runnable report) {
        if (lostEvents) {
            unconfirmed.add(report);
        } else {
            report.run();
        }
    }

    private boolean recordStatus(ChatEvent.TurnStatus status) {
        if (turnId == null && status.running() && !lostEvents) {
            turnId = status.turnId();
        }
        boolean ours = status.turnId() == null || status.turnId().equals(turnId);
        // After a loss, the start of another turn may be the only sign that this one is over.
        ended = status.running() ? !ours && lostEvents && turnId != null : ours;
        if (ended && ours) {
            unconfirmed.forEach(Runnable::run);
        }
        return ours;
    }

    private void restore(ConversationMessage message) {
        if (message.messageType().equals(MessageType.TEXT) && message.role().equals(MessageRole.ASSISTANT)) {
            reply.correct(message.messageId(), Messages.text(message));
        } else if (failure == null
                && message.messageType().equals(MessageType.TIPS)
                && MessageStatus.ERROR.equals(message.status())) {
            failure = new ChatEvent.Failure(0, message.messageId(), null, Messages.text(message), null);
        }
    }

    private TurnFailedException failure(ConversationSendReceipt receipt) {
        String code = receipt.resultErrorCode();
        String message = receipt.resultError();
        Boolean retryable = receipt.resultErrorRetryable();
        if (failure != null) {
            // The receipt's own text is a debug dump; the event's is written for people.
            message = failure.message().isEmpty() ? message : failure.message();
            code = code == null ? failure.code() : code;
            retryable = retryable == null ? failure.retryable() : retryable;
        }
        code = code == null ? "turn_failed" : code.toLowerCase(Locale.ROOT);
        if (code.equals("interrupted_by_restart")) {
            // The server says this one in Chinese only.
            message = "The server stopped during the turn. The conversation can be used: send the message anew.";
        }
        return new TurnFailedException(
                code, message == null ? "The turn failed: " + code : message, retryable, reply.last());
    }
}
