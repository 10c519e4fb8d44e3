package dev.agentstore.client.run;

import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.internal.setup.Catalog;
import dev.agentstore.client.internal.setup.UnseenConversation;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.TeamRunParams;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.ModelsStub;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.OperationException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import java.util.Objects;
import java.util.regex.Pattern;

/** Runs: the protocol's methods, and on top of them handles and ordered events. */
public final class Runs extends RunsStub {
    private static final Pattern PRESET_ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private final RunHub hub;
    private final Object modelRegistration = new Object();

    /** Make one for each session: it counts who shares each subscription on the server. */
    public Runs(Session session) {
        super(session);
        this.hub = new RunHub(session);
    }

    /**
     * Starts an installed agent on a goal.
     *
     * @param agent its name, its id, its preset id, or the name of the store entry that it came from
     * @param goal what it should do
     * @throws OperationException with the code {@code agent_not_installed} or {@code agent_ambiguous}, if that names no
     *     single agent
     */
    public Run start(String agent, String goal) {
        return start(AgentRunParams.builder().agentId(agent).goal(goal).build());
    }

    /** Like {@link #start(String, String)}, with all params. Their agent id may be any name that that method takes. */
    public Run start(AgentRunParams params) {
        AgentRunParams resolved =
                params.toBuilder().agentId(presetId(params.agentId())).build();
        if (params.model() == null) {
            registerModels();
        }
        return new Run(this, hub, agent(resolved).runId());
    }

    /** Starts a team, given by its name, id or store entry, on a goal. Since revision 2026-09-12. */
    public Run startTeam(String team, String goal) {
        return startTeam(TeamRunParams.builder().teamId(team).goal(goal).build());
    }

    /** Like {@link #startTeam(String, String)}, with all params. */
    public Run startTeam(TeamRunParams params) {
        // Where the method is missing, the call itself says so, which helps more than a failed lookup.
        String teamId = hub.session().supports(RunsMethods.TEAM)
                ? new Catalog(hub.session()).team(params.teamId()).id()
                : params.teamId();
        return new Run(
                this, hub, team(params.toBuilder().teamId(teamId).build()).runId());
    }

    /** A handle for a run that exists. */
    public Run attach(String runId) {
        return new Run(this, hub, get(runId).runId());
    }

    /**
     * Every event of a run from its first, once each and in order, whatever the connection loses. The subscription ends by
     * itself after the run does.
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

    /** An empty id is the protocol's way to name the agent by a mention. */
    private String presetId(String agent) {
        return agent.isEmpty() || PRESET_ID.matcher(agent).matches()
                ? agent
                : Objects.requireNonNull(new Catalog(hub.session()).agent(agent).presetId());
    }

    /** A fresh server knows the models of its config file only once a conversation has been created. */
    private void registerModels() {
        synchronized (modelRegistration) {
            if (new ModelsStub(caller()).list().items().isEmpty()) {
                ConversationCreateParams params =
                        ConversationCreateParams.builder().build();
                UnseenConversation.discard(caller(), params, new ConversationsStub(caller()).create(params));
            }
        }
    }
}
