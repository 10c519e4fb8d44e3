package dev.agentstore.client.run;

import dev.agentstore.protocol.model.RunEvent;

/**
 * A question that a run has stopped to ask.
 *
 * @param question what the agent asks; empty if the server sent no text
 * @param event the event that asked it, with the step and the attempt
 */
public record ApprovalRequest(String question, RunEvent.ApprovalRequested event) {}
