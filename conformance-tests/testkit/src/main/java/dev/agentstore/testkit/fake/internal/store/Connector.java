package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A registered MCP server. It starts disabled, and its id is not its component's. */
final class Connector {
    final String id = Ids.next();
    final String name;
    boolean enabled;
    boolean probed;
    boolean authenticated;
    boolean loggedOut;

    /** The person at the browser, while an OAuth flow is under way. */
    @Nullable
    Latch flow;

    @Nullable
    String authError;

    private final JsonNode details;

    Connector(Component component) {
        this.name = component.name();
        this.details = component.details();
    }

    boolean isRemote() {
        return details.has("url");
    }

    boolean needsOAuth() {
        return details.has("locked");
    }

    boolean lacksAuthorization() {
        return needsOAuth() && !authenticated;
    }

    Duration probeTime() {
        return Duration.ofMillis(details.path("probe_millis").asLong(0));
    }

    String address() {
        return Json.text(details, isRemote() ? "url" : "command");
    }

    String status() {
        if (!enabled) {
            return "installed";
        }
        if (lacksAuthorization()) {
            return "authorization_required";
        }
        return probed ? "connected" : "configured";
    }
}
