package dev.agentstore.client.run;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.store.LookupException;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.TeamRunParams;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;

/** Runs: the protocol's methods, and on top of them handles and ordered events. */
public final class Runs extends RunsStub {
    private final RunHub hub;
    private final ModelRegistration modelRegistration = new ModelRegistration();

    /** Make one for each session: it counts who shares each subscription on the server. */
    public Runs(Session session) {
        super(session);
        this.hub = new RunHub(session);
    }

    /**
     * Starts an installed agent on a goal. It sits out a passing loss of the connection, and never starts two runs.
     *
     * @param agent its name, its id, its preset id, or the name of the store entry that it came from
     * @param goal what it should do
     * @throws LookupException if that names no single installed agent
     * @throws StartUnconfirmedException if the request was sent, and then the connection was lost for good or the thread
     *     was interrupted
     */
    public Run start(String agent, String goal) {
        return start(AgentRunParams.builder().agentId(agent).goal(goal).build());
    }

    /** Like {@link #start(String, String)}, with all params. Their agent id may be any name that that method takes. */
    public Run start(AgentRunParams params) {
        return new Run(this, hub, new RunStart(hub, params.idempotencyKey()).agent(params, modelRegistration));
    }

    /**
     * Starts an installed team, given by its name, id or store entry, on a goal. Since revision 2026-09-12.
     *
     * @throws LookupException if that names no single installed team
     */
    public Run startTeam(String team, String goal) {
        return startTeam(TeamRunParams.builder().teamId(team).goal(goal).build());
    }

    /** Like {@link #startTeam(String, String)}, with all params. */
    public Run startTeam(TeamRunParams params) {
        return new Run(this, hub, new RunStart(hub, params.idempotencyKey()).team(params));
    }

    /** A handle for a run that exists. */
    public Run attach(String runId) {
        return new Run(this, hub, get(runId).runId());
    }

    /**
     * Every event of a run from its first, once each and in order, whatever the connection loses. The subscription ends by
     * itself once the run has {@linkplain Run#await() settled}.
     *
     * @throws TransportException over HTTP, which has no events
     */
    public EventSubscription<RunEvent> follow(String runId) {
        return follow(runId, 0);
    }

    /** Like {@link #follow(String)}, from the event after this one. */
    public EventSubscription<RunEvent> follow(String runId, long afterSequence) {
        if (afterSequence < 0) {
            throw new IllegalArgumentException("afterSequence must not be negative, but was " + afterSequence);
        }
        hub.requireNotifications("use Run.await and runs().events, which work over HTTP");
        return RunFeed.start(hub, runId, afterSequence);
    }
}
