package dev.agentstore.testkit.fake;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The handshake, and the connection ids that it hands out. */
final class Connections {
    /** The real server never forgets an id. The fake forgets the longest unused, so that its memory stays bounded. */
    private static final int REMEMBERED = 20_000;

    static final String SERVER_VERSION = "1.0.11";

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
    Connection find(String id) {
        Connection connection = byId.get(id);
        if (connection != null && connection.phase != Connection.Phase.DEAD) {
            return connection;
        }
        if (!contract.has(Habit.AFTER_FIRST_RELEASE)) {
            throw new FakeError("not_found", "connection not found");
        }
        throw connection == null
                ? new FakeError("unauthenticated", "connection not found")
                : new FakeError("token_expired", "connection expired");
    }

    void forget(Connection connection) {
        byId.remove(connection.id);
    }

    void forgetAll() {
        byId.clear();
    }

    void expireAll() {
        byId.values().forEach(connection -> connection.phase = Connection.Phase.DEAD);
    }

    private JsonNode open(Call call) {
        Connection connection = call.connection();
        if (connection.phase != Connection.Phase.NEW) {
            throw new FakeError("conflict", "connection is already initialized");
        }
        String offered = call.text(contract.connection("revisionMember"));
        if (!offered.equals(contract.announcedRevision())) {
            throw new FakeError(contract.connection("revisionRefusedCode"), "unsupported protocol version: " + offered);
        }
        JsonNode client = call.params().path("client");
        if (Json.text(client, "name").isBlank() || Json.text(client, "version").isBlank()) {
            throw FakeError.invalid("client name and version must not be blank");
        }
        connection.client = client;
        connection.phase = Connection.Phase.OPENED;
        byId.put(connection.id, connection);
        if (byId.size() > REMEMBERED) {
            byId.remove(byId.keySet().iterator().next());
        }
        String name = contract.has(Habit.FLOWY_NAME) ? "flowy-agent-store" : "allo-agent-store";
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
            throw new FakeError("not_initialized", "connection lifecycle state is invalid");
        }
        call.connection().phase = Connection.Phase.READY;
        return Json.object("ok", true);
    }
}
