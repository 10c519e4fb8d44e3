package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Agents, teams and skills, as views of the imported snapshots. */
public final class Catalogs {
    private static final String COMPATIBILITY = "compatible_with_adapter";

    private final Contract contract;
    private final Imports imports;

    public Catalogs(Contract contract, Handlers handlers, Imports imports) {
        this.contract = contract;
        this.imports = imports;
        handlers.on("agent/list", call -> Json.array(all("agent").map(this::agent)));
        handlers.on("agent/get", call -> agent(find("agent", call.text("agent_id"))));
        handlers.on("team/list", call -> Json.array(all("team").map(Catalogs::team)));
        handlers.on("team/get", call -> team(find("team", call.text("team_id"))));
        handlers.on("skill/list", call -> Json.array(skills()));
        handlers.on(
                "skill/get",
                call -> skills().filter(skill -> Json.text(skill, "id").equals(call.text("skill_id")))
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("skill " + call.text("skill_id"))));
    }

    /** Returns the agent's preset id. */
    public String requireRunnableAgent(String agentId) {
        return requireRunnable(find("agent", agentId), "preset_disabled");
    }

    public void requireRunnablePreset(String presetId) {
        if (!Ids.isWellFormed(presetId)) {
            throw Refusal.invalid("Bad request: invalid preset_id: UUID must be a canonical lowercase hyphenated UUID");
        }
        Component agent = imports.components()
                .filter(component -> presetId.equals(component.presetId))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("preset '" + presetId + "'"));
        requireRunnable(agent, "preset_disabled");
    }

    public void requireRunnableTeam(String teamId, @Nullable String version) {
        Component team = find("team", teamId);
        if (version != null && !version.equals(team.entry.version())) {
            throw new Refusal("version_mismatch", "team " + teamId + " is at version " + team.entry.version());
        }
        Stream.concat(
                        Stream.of(Json.text(team.details(), "lead_agent_id")),
                        Json.texts(team.details(), "member_agent_ids").stream())
                .forEach(member -> requireRunnable(find("agent", member), "agent_disabled"));
    }

    private String requireRunnable(Component agent, String codeIfDisabled) {
        if (agent.presetId == null) {
            throw new Refusal("agent_not_installed", "agent " + agent.id() + " is not installed");
        }
        if (agent.isDisabled() && contract.has(LaterBehaviour.INSTALLS_ACT)) {
            throw new Refusal(codeIfDisabled, "agent " + agent.id() + " is disabled");
        }
        return agent.presetId;
    }

    /** Imported is enough to be listed. Of several versions, the installed one counts, or else the newest. */
    private Stream<Component> all(String kind) {
        Map<String, Component> byId = new LinkedHashMap<>();
        imports.components()
                .filter(component -> component.is(kind))
                .forEach(it -> byId.merge(it.id(), it, (newer, older) -> older.isInstalled() ? older : newer));
        return byId.values().stream();
    }

    private Component find(String kind, String id) {
        return all(kind)
                .filter(component -> component.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(kind + " " + id));
    }

    private static ObjectNode expert(Component component) {
        return Json.object(
                "id", component.id(),
                "name", component.name(),
                "version", component.entry.version(),
                "source", component.entry.sourceKind(),
                "compatibility_status", COMPATIBILITY,
                "connectors", List.of());
    }

    private JsonNode agent(Component agent) {
        ObjectNode defaults = Json.object(
                "preset_id",
                agent.presetId,
                "avatar_url",
                agent.entry.avatarUrl(contract, "/imports/" + agent.snapshotId),
                "expert_type",
                agent.entry.kind(),
                "skills",
                List.of(),
                "disallowed_tools",
                List.of(),
                "permission_mode_ignored",
                false,
                "quick_prompts",
                List.of(),
                "tags",
                List.of());
        return expert(agent).setAll(defaults).setAll(agent.entry.display()).setAll(agent.details());
    }

    private static JsonNode team(Component team) {
        ObjectNode defaults = Json.object(
                "planner_policy", "planned",
                "routing_constraints", List.of(),
                "workflow_limits", Json.object("max_parallel", 4),
                "team_runtime_capabilities", List.of("fixed_members", "planned_dag", "events"));
        return expert(team).setAll(defaults).setAll(team.details());
    }

    private Stream<JsonNode> skills() {
        Stream<JsonNode> installed = all("skill")
                .filter(skill -> skill.isInCatalog(contract))
                .map(skill -> skill(skill.name(), "custom", "marketplace", COMPATIBILITY)
                        .setAll(skill.details()));
        return Stream.concat(installed, Stream.of(skill("cron", "builtin", "builtin", "compatible")));
    }

    private static ObjectNode skill(String name, String source, String origin, String compatibility) {
        return Json.object(
                "id", name,
                "name", name,
                "version", source,
                "source", source,
                "origin", origin,
                "writable", false,
                "compatibility_status", compatibility,
                "enabled", true,
                "required_connectors", List.of(),
                "mode", "store-agent",
                "invocation_policy", "model-auto");
    }
}
