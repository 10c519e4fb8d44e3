package dev.agentstore.testkit.fake.internal.handler;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * The built-in behaviour, by method name. A handler runs under the lock and builds its result as the newest revision
 * has it; the contract then cuts the result down to the revision in force.
 */
public final class Handlers {
    private final Map<String, Function<Call, JsonNode>> byMethod = new HashMap<>();

    public void on(String method, Function<Call, JsonNode> handler) {
        byMethod.put(method, handler);
    }

    public Optional<JsonNode> handle(Call call) {
        return Optional.ofNullable(byMethod.get(call.method())).map(handler -> handler.apply(call));
    }
}
