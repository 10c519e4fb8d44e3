package dev.agentstore.testkit.conformance.value.internal;

import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.Shape;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * One change to a valid value.
 *
 * @param part the piece of the valid value that changes, or that gains a member
 * @param path the place of the change, which an error must name
 * @param replacement what stands there afterwards; a missing node if the member is removed
 */
public record Variation(Part part, JsonPointer path, JsonNode replacement) {
    /** {@return the whole value after the change} */
    public JsonNode value() {
        Part root = part;
        while (root.parent() != null) {
            root = root.parent();
        }
        return Edits.replace(root.value(), path, replacement);
    }

    /** {@return the outermost untagged union around the change, which an error may name instead of the place} */
    public Optional<JsonPointer> untaggedUnion() {
        JsonPointer outermost = null;
        for (Part around = part; around != null; around = around.parent()) {
            List<Shape> cases = around.schema().cases();
            if (cases.size() > 1 && cases.stream().anyMatch(shape -> shape.tag().isEmpty())) {
                outermost = around.path();
            }
        }
        return Optional.ofNullable(outermost);
    }

    /** {@return a key that is equal for the same change to the same member of the same type, in any value} */
    public Object site() {
        Part parent = part.parent();
        Object owner = parent == null ? "" : parent.schema().shapeOf(parent.value());
        String name = part.member() == null ? "" : part.member().name();
        Object added = path.equals(part.path()) ? "" : List.of(part.schema().shapeOf(part.value()), path.last());
        return List.of(owner, name, added, replacement.isContainer() ? replacement.getNodeType() : replacement);
    }

    @Override
    public String toString() {
        return (replacement.isMissingNode() ? "without the member" : "with " + replacement) + " at \"" + path + "\"";
    }
}
