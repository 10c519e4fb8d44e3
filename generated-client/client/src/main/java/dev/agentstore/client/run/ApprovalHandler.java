package dev.agentstore.client.run;

import org.jspecify.annotations.Nullable;

/** Answers the questions that a run stops to ask. */
@FunctionalInterface
public interface ApprovalHandler {

    /**
     * Decides one question. It may take as long as a person does, and may call the client.
     *
     * @return the answer, in words for the agent; or null to leave the question to somebody else
     */
    @Nullable
    String answer(ApprovalRequest request);
}
