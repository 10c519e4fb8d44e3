package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.run.RunStarts;
import dev.agentstore.testkit.fake.internal.run.Runs;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The handshake, and the connection ids that it hands out. */
public final class Connections {
    /** The real server never forgets an id. The fake forgets the longest unused, so that its memory stays bounded. */
    private static final int REMEMBERED = 20_000;

    public static final String SERVER_VERSION = "1.0.11";

    private final Contract contract;
    private final Map<String, Connection> byId = new LinkedHashMap<>(16, 0.75f, true);
    private final JsonNode authContext = Json.object(
            "principal_id",
            Ids.next(),
            "issuer",
            "local-agent-store",
            "audience",
            "agent-store",
            "scopes",
            List.of("catalog:read", "run:read", "run:write"));

    Connections(Contract contract, Handlers handlers) {
        this.contract = contract;
        handlers.on(contract.connection("open"), this::open);
        handlers.on(contract.connection("confirm"), this::confirm);
        handlers.on(contract.connection("probe"), call -> authContext);
    }

    /** The connection that an HTTP request names. */
    public Connection find(String id) {
        Connection connection = byId.get(id);
        if (connection != null && connection.phase != Connection.Phase.DEAD) {
            return connection;
        }
        if (!contract.has(LaterBehaviour.AFTER_FIRST_RELEASE)) {
            throw new Refusal("not_found", "connection not found");
        }
        throw connection == null
                ? new Refusal("unauthenticated", "connection not found")
                : new Refusal("token_expired", "connection expired");
    }

    public void forget(Connection connection) {
        byId.remove(connection.id);
    }

    public void forgetAll() {
        byId.clear();
    }

    public void expireAll() {
        byId.values().forEach(connection -> connection.phase = Connection.Phase.DEAD);
    }

    private JsonNode open(Call call) {
        Connection connection = call.connection();
        if (connection.phase != Connection.Phase.NEW) {
            throw new Refusal("conflict", "connection is already initialized");
        }
        String offered = call.text(contract.connection("revisionMember"));
        if (!offered.equals(contract.announcedRevision())) {
            throw new Refusal(contract.connection("revisionRefusedCode"), "unsupported protocol version: " + offered);
        }
        JsonNode client = call.params().path("client");
        if (Json.text(client, "name").isBlank() || Json.text(client, "version").isBlank()) {
            throw Refusal.invalid("client name and version must not be blank");
        }
        connection.client = client;
        connection.phase = Connection.Phase.OPENED;
        byId.put(connection.id, connection);
        if (byId.size() > REMEMBERED) {
            byId.remove(byId.keySet().iterator().next());
        }
        String name = contract.has(LaterBehaviour.FLOWY_NAME) ? "flowy-agent-store" : "allo-agent-store";
        return Json.object(
                        "server", Json.object("name", name, "version", SERVER_VERSION),
                        "auth_context", authContext,
                        "capabilities", capabilities())
                .put(contract.connection("revisionMember"), offered)
                .put(contract.connection("connectionIdMember"), connection.id);
    }

    private JsonNode capabilities() {
        ObjectNode capabilities = Json.object(
                "approvals", contract.hasMethod(Runs.ANSWER),
                "team_runtime", contract.hasMethod(RunStarts.TEAM),
                "artifacts", false);
        String always = "agents teams skills connectors run_notifications oauth imports installs marketplaces store"
                + " models skill_files connector_calls expert_export snapshot_assets";
        Arrays.stream(always.split(" ")).forEach(name -> capabilities.put(name, true));
        return capabilities;
    }

    private JsonNode confirm(Call call) {
        if (call.connection().phase != Connection.Phase.OPENED) {
            throw new Refusal("not_initialized", "connection lifecycle state is invalid");
        }
        call.connection().phase = Connection.Phase.READY;
        return Json.object("ok", true);
    }
}
