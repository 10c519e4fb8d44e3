package dev.agentstore.testkit.fake;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** First replies by key, within the scope of a client's name and version and of one method. */
final class IdempotencyKeys {
    private record Scope(JsonNode client, String method, String key) {}

    private record Exchange(JsonNode params, JsonNode result) {}

    private final Map<Scope, Exchange> exchanges = new HashMap<>();

    /** The handler, made to run once per key. A failure is not remembered. */
    Function<Call, JsonNode> guard(Function<Call, JsonNode> handler) {
        return call -> {
            String key = call.optionalText("idempotency_key");
            if (key == null) {
                return handler.apply(call);
            }
            Exchange first = exchanges.computeIfAbsent(
                    new Scope(call.connection().client, call.method(), key),
                    scope -> new Exchange(call.params(), handler.apply(call)));
            if (!first.params().equals(call.params())) {
                throw new FakeError("idempotency_conflict", "idempotency key was already used for a different request");
            }
            return first.result();
        };
    }
}
