package dev.agentstore.testkit.schema;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * One method at one revision.
 *
 * @param name the wire name
 * @param paramsSchema the params as one object, closed unless {@code x-unknown-params} says otherwise
 * @param resultSchema the result
 * @param json the method as the document has it, for its other extensions; not to be modified
 */
public record MethodSchema(String name, ValueSchema paramsSchema, ValueSchema resultSchema, JsonNode json) {
    /** {@return the HTTP route, or nothing for a method that only WebSocket carries} */
    public Optional<Route> route() {
        return json.optional("x-http")
                .map(http -> new Route(
                        http.path("verb").asString(),
                        http.path("path").asString(),
                        http.path("params").asString("none")));
    }

    /** {@return the replay class: {@code read}, {@code keyed}, {@code same} or {@code unsafe}} */
    public String replay() {
        return json.path("x-replay").asString("unsafe");
    }

    /** {@return whether the method is marked as slow} */
    public boolean slow() {
        return json.path("x-slow").asBoolean(false);
    }

    /** {@return what the server does with unknown params: {@code deny}, {@code allow} or {@code skip}} */
    public String unknownParams() {
        return json.path("x-unknown-params").asString("deny");
    }

    /** {@return the name of the param that carries the idempotency key, if there is one} */
    public Optional<String> idempotencyKey() {
        return paramsSchema.shapes().get(0).members().values().stream()
                .filter(member ->
                        member.schema().json().path("x-idempotency-key").asBoolean(false))
                .map(Member::name)
                .findFirst();
    }

    @Override
    public String toString() {
        return name;
    }
}
