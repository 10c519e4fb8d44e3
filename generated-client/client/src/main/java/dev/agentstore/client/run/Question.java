package dev.agentstore.client.run;

import dev.agentstore.client.internal.poll.Poller;
import dev.agentstore.client.internal.subscription.Hub;
import dev.agentstore.protocol.method.ErrorCodes;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.AttemptStatus;
import dev.agentstore.protocol.model.RunAnswerDecisionParams;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.Caller;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One question of a run: whether it is still open, and answering it with the three versions that the server expects. */
final class Question {
    private static final int ATTEMPTS = 5;
    private static final Set<AttemptStatus> OVER =
            Set.of(AttemptStatus.COMPLETED, AttemptStatus.FAILED, AttemptStatus.CANCELLED, AttemptStatus.INTERRUPTED);

    private final RunHub hub;
    private final RunEvent.ApprovalRequested request;

    Question(RunHub hub, RunEvent.ApprovalRequested request) {
        this.hub = hub;
        this.request = request;
    }

    /** Does nothing if the question is no longer open. */
    void putTo(ApprovalHandler handler) {
        Poller poller = new Poller(hub, "the answer to reach run " + request.runId(), null);
        RunEvent.ApprovalRequested open = poller.insist(this::stillOpen).orElse(null);
        if (open == null) {
            return;
        }
        if (!hub.session().supports(RunsMethods.ANSWER_DECISION)) {
            throw new ProtocolException(
                    ProtocolException.Kind.UNSUPPORTED_BY_REVISION,
                    "Run " + request.runId() + " waits for an answer, but revision "
                            + hub.session().revision() + " has no " + RunsMethods.ANSWER_DECISION
                            + ". Answer in the server's own UI, or cancel the run.");
        }
        String question = Objects.requireNonNullElse(open.payload().question(), "");
        String answer = handler.answer(new ApprovalRequest(question, open));
        if (answer != null) {
            send(poller, answer);
        }
    }

    /**
     * The versions move while a person thinks, so they are read afresh for each try. That read also shows whether a try
     * whose reply was lost got through, and the versions keep one that is still on its way from counting twice.
     */
    private void send(Poller poller, String answer) {
        for (int attempt = 1; ; attempt++) {
            RunEvent.ApprovalRequested open = poller.insist(this::stillOpen).orElse(null);
            if (open == null) {
                return;
            }
            try {
                new RunsStub(hub.session()).answerDecision(params(open, answer));
                return;
            } catch (AgentStoreException e) {
                if (attempt == ATTEMPTS || !(e.code().equals(ErrorCodes.CONFLICT) || Hub.mayPass(e))) {
                    throw e;
                }
                poller.rest();
            }
        }
    }

    /** The request with its current versions. They are set on answered ones too, so only later events show which is open. */
    Optional<RunEvent.ApprovalRequested> stillOpen(Caller caller) {
        RunsStub runs = new RunsStub(caller);
        RunEvent.ApprovalRequested current = request;
        long position = request.sequence() - 1;
        while (true) {
            long before = position;
            for (RunEvent event : RunEvents.pageAfter(runs, request.runId(), before)) {
                position = Math.max(position, event.sequence());
                if (event.sequence() == request.sequence() && event instanceof RunEvent.ApprovalRequested fresh) {
                    current = fresh;
                } else if (event.sequence() > request.sequence() && isClosedBy(event)) {
                    return Optional.empty();
                }
            }
            if (position == before) {
                return Optional.of(current);
            }
        }
    }

    private boolean isClosedBy(RunEvent event) {
        boolean sameAttempt = Objects.equals(event.attemptId(), request.attemptId());
        if (event instanceof RunEvent.ApprovalResponded) {
            return sameAttempt || event.attemptId() == null;
        }
        if (event instanceof RunEvent.AttemptUpdated updated) {
            AttemptStatus status = updated.payload().attemptStatus();
            return sameAttempt && event.attemptId() != null && status != null && OVER.contains(status);
        }
        return RunEvents.isTerminal(RunEvents.statusIn(event));
    }

    private static RunAnswerDecisionParams params(RunEvent.ApprovalRequested request, String answer) {
        return RunAnswerDecisionParams.builder()
                .runId(request.runId())
                .stepId(given(request.stepId(), request))
                .attemptId(given(request.attemptId(), request))
                .answer(answer)
                .expectedExecutionVersion(given(request.expectedExecutionVersion(), request))
                .expectedStepVersion(given(request.expectedStepVersion(), request))
                .expectedAttemptVersion(given(request.expectedAttemptVersion(), request))
                .build();
    }

    private static <T> T given(@Nullable T value, RunEvent request) {
        if (value == null) {
            throw new ProtocolException(
                    ProtocolException.Kind.INVALID_MESSAGE,
                    "Event " + request.sequence() + " of run " + request.runId()
                            + " asks for approval without the ids and versions that an answer needs");
        }
        return value;
    }
}
