package dev.agentstore.codegen.model;

/**
 * A message that the server sends unasked.
 *
 * @param javaName in lower camel case, such as {@code conversationEvent}
 */
public record Notification(String name, String javaName, Type params, Traits traits) {}
