package dev.agentstore.testkit.fake;

import tools.jackson.databind.JsonNode;

/** How a request ends. */
sealed interface Outcome {
    /** A result, as JSON text. */
    record Result(String json) implements Outcome {}

    record Failure(FakeError error) implements Outcome {}

    /** No reply comes. */
    enum Unanswered implements Outcome {
        CONNECTION_DROPPED,
        CONNECTION_OPEN
    }

    static Outcome of(JsonNode result) {
        return new Result(Json.write(result));
    }
}
