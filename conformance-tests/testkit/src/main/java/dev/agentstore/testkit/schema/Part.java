package dev.agentstore.testkit.schema;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * A value, or a piece of one, with what the schema says about it.
 *
 * @param path where it is in the whole value
 * @param value the piece
 * @param schema its schema
 * @param member its declaration, if it is a declared member of an object
 * @param parent the array or object that holds it, unless it is the whole value
 */
public record Part(
        JsonPointer path,
        JsonNode value,
        ValueSchema schema,
        @Nullable Member member,
        @Nullable Part parent) {}
