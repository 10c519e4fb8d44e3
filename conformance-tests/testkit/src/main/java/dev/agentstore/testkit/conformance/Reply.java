package dev.agentstore.testkit.conformance;

import mockwebserver3.MockResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One answer, in the form of each transport.
 *
 * @param frame the WebSocket reply; the request's id is filled in unless it has one
 * @param http the HTTP response
 */
record Reply(ObjectNode frame, MockResponse http) {
    static Reply result(JsonNode result) {
        return new Reply(envelope().set("result", result), json(200, result));
    }

    static Reply error(int status, JsonNode error) {
        return new Reply(envelope().set("error", error), json(status, error));
    }

    static ObjectNode envelope() {
        return JsonNodeFactory.instance.objectNode().put("jsonrpc", "2.0");
    }

    private static MockResponse json(int status, JsonNode body) {
        return new MockResponse.Builder()
                .code(status)
                .setHeader("Content-Type", "application/json")
                .body(body.toString())
                .build();
    }
}
