package dev.agentstore.testkit.schema;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Fits a value of one revision to the schema of another. */
final class Projection {
    private Projection() {}

    static JsonNode of(JsonNode value, ValueSchema schema) {
        Shape shape = value.isContainer() ? schema.shapeOf(value).orElse(null) : null;
        if (shape == null || shape.type() == Shape.Type.ANY) {
            return value.deepCopy();
        }
        if (value.isArray()) {
            ArrayNode items = JsonNodeFactory.instance.arrayNode();
            value.forEach(item -> items.add(of(item, shape.items())));
            return items;
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        Map<String, Member> lacking = shape.lackingMembers();
        value.forEachEntry((name, child) -> {
            Member other = lacking.get(name);
            if (other == null) {
                object.set(
                        name,
                        shape.schemaOfMember(name)
                                .map(known -> of(child, known))
                                .orElseGet(child::deepCopy));
            } else {
                shape.renamed(other).ifPresent(member -> object.set(member.name(), of(child, member.schema())));
            }
        });
        return object;
    }
}
