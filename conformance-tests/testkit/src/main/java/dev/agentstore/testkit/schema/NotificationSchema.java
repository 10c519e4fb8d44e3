package dev.agentstore.testkit.schema;

/**
 * One notification at one revision.
 *
 * @param name the wire name
 * @param paramsSchema what it carries
 */
public record NotificationSchema(String name, ValueSchema paramsSchema) {}
