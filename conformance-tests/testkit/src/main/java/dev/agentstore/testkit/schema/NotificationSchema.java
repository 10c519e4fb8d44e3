package dev.agentstore.testkit.schema;

import tools.jackson.databind.JsonNode;

/**
 * One notification at one revision.
 *
 * @param name the wire name
 * @param paramsSchema what it carries
 * @param json the notification as the document has it, for its other extensions; not to be modified
 */
public record NotificationSchema(String name, ValueSchema paramsSchema, JsonNode json) {}
