package dev.agentstore.client.run;

import dev.agentstore.runtime.error.OperationException;

/**
 * A run's question went unanswered, because the handler threw or its answer could not be delivered. The run still waits:
 * give it a handler again, answer elsewhere, or cancel it. The code is {@code approval_failed}.
 */
public final class ApprovalException extends OperationException {
    private static final long serialVersionUID = 1L;

    ApprovalException(String runId, Throwable cause) {
        super(
                "approval_failed",
                false,
                "A question of run " + runId + " went unanswered: " + formatError(cause),
                cause);
    }
}
