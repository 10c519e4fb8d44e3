package dev.agentstore.codegen.model;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * An object with declared members, those of {@code allOf} included.
 *
 * @param closed whether the schema forbids other members
 */
public record ObjectType(
        String name, List<Member> members, boolean closed, Map<Constraint, JsonNode> constraints, Traits traits)
        implements Definition {
    @Override
    public List<Type> uses() {
        return members.stream().map(Member::type).toList();
    }
}
