package dev.agentstore.client.run;

import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.protocol.Caller;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One handler's watch over a run: it gets each question, and those that it fails on are remembered. */
final class Approvals {
    private final RunHub hub;
    private final String runId;
    private final ApprovalHandler handler;
    private final Runnable onFailure;
    private final RunFeed feed;
    private final Map<Question, Throwable> failures = new ConcurrentHashMap<>();

    /** Follows the run. The handler hears nothing until {@link #start()}. */
    Approvals(RunHub hub, String runId, ApprovalHandler handler, Runnable onFailure) {
        this.hub = hub;
        this.runId = runId;
        this.handler = handler;
        this.onFailure = onFailure;
        this.feed = RunFeed.start(hub, runId, 0);
    }

    void start() {
        feed.onEvent(event -> {
            if (event instanceof RunEvent.ApprovalRequested request) {
                ask(new Question(hub, request));
            }
        });
    }

    void stop() {
        feed.close();
    }

    /** Fails if a question stays unanswered, which would keep the run, and so a wait for it, from ever ending. */
    void check(Caller caller) {
        failures.forEach((question, failure) -> {
            if (!wasClosedElsewhere(question, caller)) {
                throw new ApprovalException(runId, failure);
            }
            failures.remove(question);
        });
        AgentStoreException unreadable = feed.fetchFailure();
        if (unreadable != null) {
            throw new ApprovalException(runId, unreadable);
        }
    }

    private void ask(Question question) {
        try {
            question.putTo(handler);
        } catch (RuntimeException | Error e) {
            failures.put(question, e);
            onFailure.run();
            throw e;
        }
    }

    private static boolean wasClosedElsewhere(Question question, Caller caller) {
        try {
            return question.stillOpen(caller).isEmpty();
        } catch (AgentStoreException cannotTell) {
            return false;
        }
    }
}
