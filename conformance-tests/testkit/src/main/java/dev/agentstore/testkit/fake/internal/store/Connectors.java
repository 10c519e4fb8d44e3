package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The connector methods: probing, and an OAuth flow that needs no browser. */
public final class Connectors {
    private static final JsonNode TOOLS = Json.array(Stream.of(
            Json.object("name", "echo", "description", "Returns its text."), Json.object("name", "undescribed")));

    private final Contract contract;
    private final World world;
    private final Imports imports;
    private final Map<String, Connector> byComponentId = new LinkedHashMap<>();

    public Connectors(Contract contract, World world, Handlers handlers, Imports imports) {
        this.contract = contract;
        this.world = world;
        this.imports = imports;
        handlers.on("connector/list", call -> Json.array(all().map(this::view)));
        handlers.on("connector/get", call -> view(find(call)));
        handlers.on("connector/status", call -> status(find(call)));
        handlers.on("connector/test", this::probe);
        handlers.on("connector/auth/status", call -> authStatus(findRemote(call)));
        handlers.on("connector/auth/start", call -> startFlow(findRemote(call)));
        handlers.on("connector/auth/logout", call -> logOut(findRemote(call)));
    }

    /** The component's connector, which later versions of it share. */
    public Connector register(Component component) {
        return byComponentId.computeIfAbsent(component.id(), id -> new Connector(component));
    }

    /** Forgets an uninstalled component's connector, unless another version has taken it over. */
    void release(Component component) {
        if (imports.components().noneMatch(it -> it.id().equals(component.id()) && it.isInstalled())) {
            byComponentId.remove(component.id());
        }
    }

    public void requireEnabled(String id) {
        if (!find(id).enabled) {
            throw new Refusal("connector_unavailable", "connector " + id + " referenced by the preset is disabled");
        }
    }

    private Stream<Connector> all() {

        byComponentId.values().forEach(this::settleFlow);
        return byComponentId.values().stream();
    }

    private Connector find(String id) {
        if (!Ids.isWellFormed(id)) {
            throw Refusal.invalid(
                    "Bad request: invalid connector id: UUID must be a canonical lowercase hyphenated UUID");
        }
        return all().filter(connector -> connector.id.equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("connector " + id));
    }

    private Connector find(Call call) {
        return find(call.text("connector_id"));
    }

    private Connector findRemote(Call call) {
        Connector connector = find(call);
        if (!connector.isRemote()) {
            throw Refusal.invalid("Bad request: OAuth is not supported for stdio connectors");
        }
        return connector;
    }

    private JsonNode view(Connector connector) {
        return Json.object(
                "id",
                connector.id,
                "name",
                connector.name,
                "kind",
                connector.isRemote() ? "remote-mcp" : "stdio-mcp",
                "transport_summary",
                connector.address(),
                "auth_transport",
                connector.isRemote() ? "oauth" : "none",
                "enabled",
                connector.enabled,
                "status",
                connector.status(),
                "tool_filter",
                "connector__" + connector.id + "__<tool>",
                "tools",
                connector.probed ? TOOLS : List.of(),
                "tools_truncated",
                false,
                "auth_status",
                connector.isRemote() ? authStatus(connector) : null,
                "source",
                "system",
                "compatibility_status",
                "compatible");
    }

    private JsonNode status(Connector connector) {
        ObjectNode auth = authStatus(connector);
        if (Json.text(auth, "state").equals("not_authenticated") && !connector.loggedOut) {
            // The real server's two status methods disagree about a connector that never logged in.
            auth.put("state", "reauthorization_required");
        }
        return Json.object(
                "connector_id",
                connector.id,
                "status",
                connector.status(),
                "auth_status",
                connector.isRemote() ? auth : null);
    }

    private JsonNode probe(Call call) {
        Connector connector = find(call);
        call.takes(connector.probeTime());
        connector.probed = connector.isRemote() && !connector.lacksAuthorization();
        ObjectNode result = Json.object(
                "connector_id",
                connector.id,
                "success",
                connector.probed,
                "tools",
                connector.probed ? TOOLS : null,
                "tools_truncated",
                false);
        return connector.isRemote()
                ? result
                : result.put("code", "MCP_COMMAND_NOT_FOUND").put("error", "Command not found: " + connector.address());
    }

    private ObjectNode authStatus(Connector connector) {
        boolean pending = connector.flow != null && contract.has(LaterBehaviour.PENDING_AUTHORIZATION);
        String otherwise = connector.authenticated ? "authenticated" : "not_authenticated";
        return Json.object("state", pending ? "authorization_pending" : otherwise, "error", connector.authError);
    }

    /** Says {@code started} even for a connector without OAuth, whose flow then comes to nothing. */
    private JsonNode startFlow(Connector connector) {
        connector.flow = world.browser();
        connector.authError = null;
        return Json.object("connector_id", connector.id, "state", "started");
    }

    private void settleFlow(Connector connector) {
        if (connector.flow != null && connector.flow.isReleased()) {
            connector.flow = null;
            connector.authError = world.oauthError();
            connector.authenticated = connector.needsOAuth() && connector.authError == null;
        }
    }

    private static JsonNode logOut(Connector connector) {
        connector.authenticated = false;
        connector.loggedOut = true;
        connector.flow = null;
        return Json.object("connector_id", connector.id, "logged_out", true);
    }
}
