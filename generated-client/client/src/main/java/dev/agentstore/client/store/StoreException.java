package dev.agentstore.client.store;

import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.runtime.error.OperationException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A store operation failed, in whole or in part. */
public final class StoreException extends OperationException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. The exception's code is this name in lower case. */
    public enum Reason {
        /** No market has the item. */
        ITEM_NOT_FOUND,
        /** The market forbids installing the item. */
        ITEM_BLOCKED,
        /** The item, or a component that was named, is not installed. */
        NOT_INSTALLED,
        /** The markets were still loading when the time was up. */
        MARKETS_PENDING,
        /** The server failed on some or all of the components. The outcome says which. */
        COMPONENT_FAILED,
        /** The item is installed, but a call failed during the wait for it. There is an outcome and a cause. */
        READINESS_UNKNOWN,
        /** The item is installed, but the thread was interrupted during the wait for it. There is an outcome. */
        INTERRUPTED
    }

    private final Reason reason;
    private final transient @Nullable StoreOutcome outcome;

    StoreException(Reason reason, String message) {
        this(reason, message, null, null);
    }

    StoreException(Reason reason, String message, @Nullable StoreOutcome outcome, @Nullable Throwable cause) {
        super(reason.name().toLowerCase(Locale.ROOT), reason == Reason.MARKETS_PENDING, message, cause);
        this.reason = reason;
        this.outcome = outcome;
    }

    static StoreException notInstalled(StoreItem item) {
        return new StoreException(Reason.NOT_INSTALLED, item.id() + " is not installed.");
    }

    /** What went wrong. */
    public Reason reason() {
        return reason;
    }

    /** What the server had done by then; empty if it had changed nothing. */
    public Optional<StoreOutcome> outcome() {
        return Optional.ofNullable(outcome);
    }
}
