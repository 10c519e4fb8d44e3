package dev.agentstore.testkit.fake;

import tools.jackson.databind.JsonNode;

/**
 * A call that reached the fake, valid or not.
 *
 * @param method the method's name
 * @param params its params; over HTTP, those of the path, the query and the body together
 * @param overHttp whether it came over HTTP rather than WebSocket
 * @param connectionId the connection that made it
 */
public record RecordedCall(String method, JsonNode params, boolean overHttp, String connectionId) {}
