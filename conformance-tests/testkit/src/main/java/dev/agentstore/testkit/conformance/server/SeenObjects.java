package dev.agentstore.testkit.conformance.server;

import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The objects in earlier results, as a source of ids that the server knows. */
final class SeenObjects {
    private static final int CALLS_PER_METHOD = 10;

    private record Seen(String family, JsonNode object) {
        /** The {@code id} in a result of {@code skill/list} is what {@code skill/get} calls {@code skill_id}. */
        Optional<JsonNode> value(String param) {
            return object.optional(param).or(() -> object.optional("id").filter(id -> param.equals(family + "_id")));
        }
    }

    private final List<Seen> objects = new ArrayList<>();

    void add(MethodSchema method, JsonNode result) {
        method.resultSchema().parts(result).stream()
                .map(Part::value)
                .filter(JsonNode::isObject)
                .forEach(object -> objects.add(new Seen(familyOf(method), object)));
    }

    /** With nothing that fits, the params are made up: the error still shows that the method is there. */
    List<JsonNode> paramsFor(MethodSchema method) {
        JsonNode madeUp = method.paramsSchema().minimalValue();
        List<JsonNode> real = objects.stream()
                .sorted(Comparator.comparing(seen -> !seen.family().equals(familyOf(method))))
                .map(seen -> params(seen, madeUp.propertyNames()))
                .distinct()
                .filter(params -> method.paramsSchema().validate(params).isEmpty())
                .limit(CALLS_PER_METHOD)
                .toList();
        return real.isEmpty() ? List.of(madeUp) : real;
    }

    private static JsonNode params(Seen seen, Collection<String> names) {
        ObjectNode params = JsonNodeFactory.instance.objectNode();
        names.forEach(name -> seen.value(name).ifPresent(value -> params.set(name, value)));
        return params;
    }

    private static String familyOf(MethodSchema method) {
        return method.name().split("/", 2)[0];
    }
}
