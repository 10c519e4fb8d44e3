package dev.agentstore.client.run;

import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.poll.Poller;
import dev.agentstore.client.internal.setup.Catalog;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.TeamRunParams;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.internal.call.Attempts;
import dev.agentstore.runtime.protocol.Caller;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Starts one run, at most once. After a lost reply the request goes again with the same key, which the server answers
 * with the first receipt. A request that the server failed is not repeated: it keeps no record of those keys.
 */
final class RunStart {
    private static final Pattern PRESET_ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private final RunHub hub;
    private final Poller poller;
    private final String key;
    private boolean mayHaveStarted;

    RunStart(RunHub hub, @Nullable String givenKey) {
        hub.listen();
        this.hub = hub;
        this.poller = new Poller(hub, "the start of a run", null, error -> !(error instanceof AppServerException));
        this.key = givenKey == null || givenKey.isBlank() ? Attempts.newKey() : givenKey;
    }

    /** Returns the run's id. */
    String agent(AgentRunParams params, ModelRegistration models) {
        String presetId = insist(caller -> {
            String found = presetId(params.agentId());
            if (params.model() == null) {
                models.ensure(caller);
            }
            return found;
        });
        AgentRunParams keyed =
                params.toBuilder().agentId(presetId).idempotencyKey(key).build();
        return send(runs -> runs.agent(keyed).runId());
    }

    /** Returns the run's id. */
    String team(TeamRunParams params) {
        // Where the method is missing, the call itself says so, which helps more than a failed lookup.
        String teamId = hub.session().supports(RunsMethods.TEAM)
                ? insist(caller ->
                        new Catalog(hub.session()).team(params.teamId()).id())
                : params.teamId();
        TeamRunParams keyed =
                params.toBuilder().teamId(teamId).idempotencyKey(key).build();
        return send(runs -> runs.team(keyed).runId());
    }

    private String send(Function<RunsStub, String> request) {
        return insist(caller -> {
            try {
                return request.apply(new RunsStub(caller));
            } catch (AgentStoreException e) {
                mayHaveStarted |= e.outcomeUnknown();
                throw e;
            }
        });
    }

    private String insist(Function<Caller, String> step) {
        try {
            return poller.insist(step);
        } catch (WaitException e) {
            if (mayHaveStarted) {
                throw new StartUnconfirmedException(e, key);
            }
            // Nothing goes on at the server, and the failure itself says whether to try again.
            throw e.getCause() instanceof AgentStoreException failure ? failure : e;
        }
    }

    /** An empty id is the protocol's way to name the agent by a mention. */
    private String presetId(String agent) {
        return agent.isEmpty() || PRESET_ID.matcher(agent).matches()
                ? agent
                : Objects.requireNonNull(new Catalog(hub.session()).agent(agent).presetId());
    }
}
