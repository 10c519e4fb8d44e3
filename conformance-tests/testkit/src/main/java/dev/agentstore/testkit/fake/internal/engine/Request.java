package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import tools.jackson.databind.JsonNode;

/** A request as either transport received it, valid or not. {@code size} is its length on the wire. */
public record Request(String method, JsonNode params, long size, boolean overHttp, Connection connection) {}
