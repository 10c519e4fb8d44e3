package dev.agentstore.testkit.schema;

import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Finds the members, values and tags of one piece that its schema does not list. */
final class Undeclared {
    private Undeclared() {}

    static Stream<Problem> in(Part part) {
        JsonNode value = part.value();
        Shape shape = part.schema().shapeOf(value).orElse(null);
        if (shape == null) {
            return part.schema().shapes().stream()
                    .flatMap(each -> each.tag().stream())
                    .filter(tag -> value.path(tag.name()).isString())
                    .limit(1)
                    .map(tag -> undeclaredValue(
                            Problem.Kind.UNDECLARED_CASE,
                            part.path().appendProperty(tag.name()),
                            value.path(tag.name())));
        }
        if (shape.type() == Shape.Type.OBJECT) {
            return value.propertyNames().stream()
                    .filter(name -> shape.schemaOfMember(name).isEmpty())
                    .map(name -> new Problem(
                            Problem.Kind.UNDECLARED_MEMBER, part.path().appendProperty(name), "undeclared member"));
        }
        boolean listed = shape.values().isEmpty() || shape.values().contains(value);
        return listed ? Stream.empty() : Stream.of(undeclaredValue(Problem.Kind.UNDECLARED_VALUE, part.path(), value));
    }

    private static Problem undeclaredValue(Problem.Kind kind, JsonPointer path, JsonNode value) {
        return new Problem(kind, path, "undeclared value " + value);
    }
}
