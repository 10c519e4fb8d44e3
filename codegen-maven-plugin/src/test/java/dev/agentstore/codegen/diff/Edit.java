package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An edit to a small schema.
 *
 * @param rule the rule that must report it
 * @param steps each either {@code /pointer = json}, which sets or appends, or a bare pointer, which removes
 */
record Edit(Rule rule, List<String> steps) {
    static final Path BASE = Path.of("src/test/resources/diff/base.openrpc.json");

    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    Edit(Rule rule, String... steps) {
        this(rule, List.of(steps));
    }

    static Protocol read(Path schema) {
        return SchemaReader.read(SchemaSource.of(schema));
    }

    /** Aims the steps at the types of one side: {@code @} stands for its main type, and starts the names of the others. */
    Edit on(String side) {
        return new Edit(
                rule,
                steps.stream()
                        .map(step -> step.replace("@", "/components/schemas/" + side))
                        .toList());
    }

    Path writeTo(Path directory) throws IOException {
        JsonNode document = JSON.readTree(BASE);
        steps.forEach(step -> apply(document, step.split(" = ", 2)));
        return Files.writeString(directory.resolve("edited.openrpc.json"), document.toPrettyString());
    }

    private static void apply(JsonNode document, String[] step) {
        JsonPointer place = JsonPointer.compile(step[0]);
        JsonNode parent = document.requiredAt(place.head());
        String key = place.last().getMatchingProperty();
        if (parent instanceof ArrayNode array) {
            if (step.length == 1) {
                array.remove(Integer.parseInt(key));
            } else {
                array.add(JSON.readTree(step[1]));
            }
        } else if (step.length == 1) {
            ((ObjectNode) parent).remove(key);
        } else {
            ((ObjectNode) parent).set(key, JSON.readTree(step[1]));
        }
    }

    @Override
    public String toString() {
        return rule.id() + " " + steps;
    }
}
