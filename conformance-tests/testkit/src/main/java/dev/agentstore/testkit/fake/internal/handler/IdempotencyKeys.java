package dev.agentstore.testkit.fake.internal.handler;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** First replies by key, within the scope of a client's name and version and of one method. */
public final class IdempotencyKeys {
    private record Scope(JsonNode client, String method, String key) {}

    private record Exchange(JsonNode params, JsonNode result) {}

    private final Map<Scope, Exchange> exchanges = new HashMap<>();

    /** The handler, made to run once per key. A failure is not remembered. */
    public Function<Call, JsonNode> guard(Function<Call, JsonNode> handler) {
        return call -> {
            String key = call.optionalText("idempotency_key");
            if (key == null) {
                return handler.apply(call);
            }
            Exchange first = exchanges.computeIfAbsent(
                    new Scope(call.connection().client, call.method(), key),
                    scope -> new Exchange(call.params(), handler.apply(call)));
            if (!first.params().equals(call.params())) {
                throw new Refusal("idempotency_conflict", "idempotency key was already used for a different request");
            }
            return first.result();
        };
    }
}
