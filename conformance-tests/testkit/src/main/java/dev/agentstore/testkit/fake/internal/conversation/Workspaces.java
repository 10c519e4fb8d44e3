package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Folders;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Registered workspaces. The fake creates nothing on disk. */
public final class Workspaces {
    private final Map<String, JsonNode> byId = new LinkedHashMap<>();

    public Workspaces(Handlers handlers) {
        handlers.on("workspace/list", call -> Json.array(byId.values().stream()));
        handlers.on("workspace/create", this::create);
        handlers.on("workspace/revoke", call -> {
            String id = call.text("workspace_id");
            return Json.object("workspace_id", id, "revoked", byId.remove(id) != null);
        });
    }

    /** The id of the workspace that the call names, if it names one. */
    public Optional<String> named(Call call) {
        String id = Json.optionalText(call.params().path("workspace"), "id");
        if (id != null && !byId.containsKey(id)) {
            throw new Refusal("workspace_denied", "workspace is not registered for this owner");
        }
        return Optional.ofNullable(id);
    }

    String allocate() {
        String id = Ids.next();
        register(id, "C:\\work\\data\\app-server-workspaces\\" + id);
        return id;
    }

    private JsonNode create(Call call) {
        String path = call.text("path");
        if (!Folders.exists(path)) {
            throw new Refusal("policy_denied", "Forbidden: a workspace is the absolute path of a real directory");
        }
        return byId.values().stream()
                .filter(workspace -> Json.text(workspace, "canonical_path").equals(path))
                .findFirst()
                .orElseGet(() -> register(Ids.next(), path));
    }

    private JsonNode register(String id, String path) {
        long now = System.currentTimeMillis();
        JsonNode workspace = Json.object(
                "workspace_id", id,
                "name", Folders.name(path),
                "canonical_path", path,
                "created_at", now,
                "updated_at", now);
        byId.put(id, workspace);
        return workspace;
    }
}
