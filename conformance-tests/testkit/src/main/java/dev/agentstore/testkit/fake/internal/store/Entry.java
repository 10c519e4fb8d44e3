package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One version of a package that a market offers. {@code definition} has the form of an entry in markets.json. */
public record Entry(JsonNode definition) {
    /** The one asset that the fake has, below an entry's or a snapshot's route. */
    public static final String AVATAR = "/assets/avatars/face.svg";

    /** An entry that holds one agent or one skill of the same name. */
    public static Entry single(String kind, String name, String version) {
        JsonNode component = Json.object("id", "wb-" + name + "-" + name, "kind", kind, "name", name);
        return new Entry(Json.object("name", name, "kind", kind, "version", version, "components", List.of(component)));
    }

    Entry with(String member, String value) {
        return new Entry(((ObjectNode) definition.deepCopy()).put(member, value));
    }

    public String name() {
        return Json.text(definition, "name");
    }

    String kind() {
        return Json.text(definition, "kind");
    }

    String version() {
        return Json.text(definition, "version");
    }

    @Nullable
    String description() {
        return Json.optionalText(definition, "description");
    }

    @Nullable
    String blockedReason() {
        return Json.optionalText(definition, "blocked_reason");
    }

    /** The localized names, tags and prompts, under their wire names. */
    ObjectNode display() {
        return Json.child(definition, "display");
    }

    /** What the market's own index says about the entry, under the wire names. */
    ObjectNode listing() {
        return Json.child(definition, "listing");
    }

    /** The avatar's URL below the given route, if the entry has one. */
    @Nullable
    String avatarUrl(Contract contract, String route) {
        return definition.has("has_avatar") ? contract.connection("basePath") + route + AVATAR : null;
    }

    String sourceKind() {
        return switch (kind()) {
            case "skill" -> "workbuddy-skill-market";
            case "connector" -> "workbuddy-mcp-connector";
            default -> "codebuddy-plugin";
        };
    }
}
