package dev.agentstore.testkit.conformance.value.internal;

import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Changes one place in a JSON value. */
public final class Edits {
    private Edits() {}

    /**
     * Replaces, adds or removes what is at one place.
     *
     * @param whole the value, which is left unchanged
     * @param path the place, whose parent must exist
     * @param replacement what to put there, or a missing node to remove what is there
     * @return the changed copy
     */
    public static JsonNode replace(JsonNode whole, JsonPointer path, JsonNode replacement) {
        if (path.matches()) {
            return replacement;
        }
        JsonNode copy = whole.deepCopy();
        JsonNode parent = copy.at(path.head());
        JsonPointer last = path.last();
        if (parent instanceof ArrayNode array) {
            array.remove(last.getMatchingIndex());
            if (!replacement.isMissingNode()) {
                array.insert(last.getMatchingIndex(), replacement);
            }
        } else if (replacement.isMissingNode()) {
            ((ObjectNode) parent).remove(last.getMatchingProperty());
        } else {
            ((ObjectNode) parent).set(last.getMatchingProperty(), replacement);
        }
        return copy;
    }
}
