package dev.agentstore.testkit.fake.internal.run;

import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.conversation.Conversations;
import dev.agentstore.testkit.fake.internal.conversation.Models;
import dev.agentstore.testkit.fake.internal.conversation.Workspaces;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.handler.IdempotencyKeys;
import dev.agentstore.testkit.fake.internal.handler.Services;
import dev.agentstore.testkit.fake.internal.store.Catalogs;
import dev.agentstore.testkit.fake.internal.store.Connectors;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The two methods that start a run, with everything that the real server checks first. */
public record RunStarts(
        Services services,
        Runs runs,
        Catalogs catalogs,
        Connectors connectors,
        Models models,
        Workspaces workspaces,
        Conversations conversations) {
    public static final String TEAM = "team/run";

    public void register(Handlers handlers, IdempotencyKeys keys) {
        handlers.on("agent/run", keys.guard(this::runAgent));
        handlers.on(TEAM, keys.guard(this::runTeam));
    }

    private JsonNode runAgent(Call call) {
        String goal = goal(call);
        if (call.params().has("work_dir")) {
            throw new Refusal("workspace_denied", "work_dir is not accepted; register a workspace");
        }
        String presetId = preset(call);
        mentions(call, "connector").forEach(connectors::requireEnabled);
        if (!models.isRegistered()) {
            throw Refusal.invalid("Bad request: resolved_model is required");
        }
        models.resolve(call);
        return runs.start(new Run(services, goal, presetId, workspace(call)))
                .without(List.of("summary", "output_files"));
    }

    private JsonNode runTeam(Call call) {
        String goal = goal(call);
        catalogs.requireRunnableTeam(call.text("team_id"), call.optionalText("team_version"));
        return runs.start(new Run(services, goal, null, workspace(call))).retain("run_id", "status");
    }

    private static String goal(Call call) {
        String goal = call.text("goal").isBlank() ? Json.text(call.params().path("input"), "text") : call.text("goal");
        if (goal.isBlank()) {
            throw Refusal.invalid("goal or input.text is required");
        }
        return goal;
    }

    /** {@code agent_id} is a preset's id, not an agent's. Only a mention takes the agent's own id. */
    private String preset(Call call) {
        String given = call.text("agent_id");
        List<String> mentioned = mentions(call, "agent");
        if (mentioned.isEmpty()) {
            catalogs.requireRunnablePreset(given);
            return given;
        }
        String presetId = catalogs.requireRunnableAgent(mentioned.get(0));
        if (mentioned.size() > 1 || !(given.isEmpty() || given.equals(presetId))) {
            throw new Refusal("invalid_mentions", "a run has exactly one agent");
        }
        return presetId;
    }

    private static List<String> mentions(Call call, String kind) {
        return call.params()
                .path("mentions")
                .valueStream()
                .filter(mention -> Json.text(mention, "kind").equals(kind))
                .map(mention -> Json.text(mention, "id"))
                .toList();
    }

    private Run.Workspace workspace(Call call) {
        boolean leases = !services.contract().has(LaterBehaviour.AFTER_FIRST_RELEASE);
        return workspaces
                .named(call)
                .map(id -> leases && conversations.haveUsed(id) ? Run.Workspace.LEASED : Run.Workspace.GIVEN)
                .orElse(Run.Workspace.NEW);
    }
}
