package dev.agentstore.testkit.schema;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites a schema so that a plain validator sees exactly what one revision has. */
final class RevisionFilter {
    /** Where the members that the revision lacks are noted. */
    static final String LACKING_MEMBERS = "x-lacking-members";

    /** Where the enum values that the revision lacks are noted. */
    static final String LACKING_VALUES = "x-lacking-values";

    private final List<String> revisions;
    private final int position;

    RevisionFilter(List<String> revisions, String revision) {
        this.revisions = revisions;
        this.position = revisions.indexOf(revision);
    }

    boolean has(JsonNode element) {
        return positionOf(element.path("x-since"), 0) <= position
                && position < positionOf(element.path("x-until"), revisions.size());
    }

    JsonNode apply(JsonNode schema) {
        JsonNode copy = schema.deepCopy();
        if (copy instanceof ObjectNode object) {
            narrow(object);
        }
        return copy;
    }

    private int positionOf(JsonNode revision, int whenAbsent) {
        if (revision.isMissingNode()) {
            return whenAbsent;
        }
        int index = revisions.indexOf(revision.asString());
        if (index < 0) {
            throw new IllegalArgumentException("The schema names revision " + revision + ", which x-revisions lacks");
        }
        return index;
    }

    private void narrow(ObjectNode schema) {
        Subschemas.of(schema).forEach(this::narrow);
        if (schema.path("properties") instanceof ObjectNode members) {
            narrowMembers(schema, members);
        }
        narrowValues(schema, "enum");
        narrowValues(schema, "x-known-values");
        for (String union : List.of("oneOf", "anyOf")) {
            if (schema.path(union) instanceof ArrayNode branches) {
                branches.removeIf(branch -> !has(branch));
            }
        }
    }

    private void narrowMembers(ObjectNode schema, ObjectNode members) {
        for (String name : List.copyOf(members.propertyNames())) {
            JsonNode member = members.path(name);
            if (!has(member)) {
                schema.withObjectProperty(LACKING_MEMBERS).set(name, members.remove(name));
                if (schema.path("required") instanceof ArrayNode required) {
                    required.removeIf(listed -> listed.asString().equals(name));
                }
            } else if (member.path("x-required").asBoolean(false)) {
                schema.withArrayProperty("required").add(name);
            }
        }
    }

    private void narrowValues(ObjectNode schema, String keyword) {
        if (schema.path(keyword) instanceof ArrayNode values) {
            List<JsonNode> lacking = values.valueStream()
                    .filter(value ->
                            value.isString() && !has(schema.path("x-values").path(value.asString())))
                    .toList();
            lacking.forEach(value -> schema.withArrayProperty(LACKING_VALUES).add(value));
            values.removeIf(lacking::contains);
        }
    }
}
