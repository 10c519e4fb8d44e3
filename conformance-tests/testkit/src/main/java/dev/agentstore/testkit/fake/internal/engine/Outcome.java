package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.support.Json;
import tools.jackson.databind.JsonNode;

/** How a request ends. */
public sealed interface Outcome {
    /** A result, as JSON text. */
    record Result(String json) implements Outcome {}

    record Failure(Refusal error) implements Outcome {}

    /** No reply comes. */
    enum Unanswered implements Outcome {
        CONNECTION_DROPPED,
        CONNECTION_OPEN
    }

    static Outcome of(JsonNode result) {
        return new Result(Json.write(result));
    }
}
