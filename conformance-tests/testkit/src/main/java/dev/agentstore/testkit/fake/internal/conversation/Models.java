package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The one provider, {@code stub}, with its models {@code scripted} and {@code plain}. */
public final class Models {
    static final int CONTEXT_WINDOW = 200_000;

    private static final String PROVIDER = "stub";
    private static final String SCRIPTED = "scripted";
    private static final String DISPLAY_NAME = "Scripted stub";

    private final String providerId = Ids.next();

    /** Early servers register the configured provider only when a conversation first uses it. */
    private boolean registered;

    public Models(Contract contract, Handlers handlers) {
        registered = contract.has(LaterBehaviour.DEFAULT_MODEL_FOR_RUNS);
        handlers.on("models/list", call -> list());
        handlers.on("conversation/model-options", call -> options());
    }

    public boolean isRegistered() {
        return registered;
    }

    /** The model that the call asks for, or else the default, with the provider's name turned into its id. */
    public JsonNode resolve(Call call) {
        JsonNode wanted = call.params().path("model");
        String provider = wanted.isObject() ? Json.text(wanted, "provider_id") : PROVIDER;
        if (!provider.equals(PROVIDER) && !provider.equals(providerId)) {
            throw new Refusal("provider_not_found", "no [providers." + provider + "] entry in config.toml");
        }
        registered = true;
        return Json.object("provider_id", providerId, "model", wanted.isObject() ? wanted.get("model") : SCRIPTED);
    }

    private JsonNode list() {
        return Json.object(
                "items",
                registered
                        ? List.of(
                                summary("plain", true), summary(SCRIPTED, false).put("display_name", DISPLAY_NAME))
                        : List.of());
    }

    private ObjectNode summary(String model, boolean isDefault) {
        return Json.object(
                "provider_id", providerId, "provider_name", PROVIDER, "model", model, "is_default", isDefault);
    }

    private static JsonNode options() {
        List<JsonNode> models = List.of(
                Json.object("name", "plain", "display_name", Json.NULL, "context_limit", Json.NULL),
                Json.object("name", SCRIPTED, "display_name", DISPLAY_NAME, "context_limit", CONTEXT_WINDOW));
        return Json.object(
                "default", Json.object("provider", PROVIDER, "model", SCRIPTED),
                "providers", List.of(Json.object("name", PROVIDER, "models", models)),
                "reasoning_efforts", List.of("low", "medium", "high", "xhigh"));
    }
}
