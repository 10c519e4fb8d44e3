package dev.agentstore.codegen.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.problem.SchemaException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Damages good schemas at random. Each is either refused with a located problem or generates, and a sample of those is
 * compiled. {@code -Dgenerator.damages=N} tries more.
 */
class DamagedSchemaTest {
    private static final int ROUNDS = Integer.getInteger("generator.damages", 400);
    private static final int COMPILE_EVERY = 25;
    private static final JsonMapper JSON = new JsonMapper();
    private static final JsonNode JUNK = JSON.readTree(Schemas.json("""
            [null, true, false, -1, 0.5, 1e300, 99999999999999999999, '', '#', 'v2', 'null', '\\u0000', '../x', [], {}, [[]], [null],
             ['object', 'array'], {'$ref': '#'}, {'$ref': '.'}, {'$ref': '#/methods/0'}, {'const': 1}, {'type': 'null'}]
            """));
    private static final List<String> KEYWORDS = List.of(
            "$ref",
            "allOf",
            "oneOf",
            "anyOf",
            "items",
            "enum",
            "const",
            "type",
            "required",
            "properties",
            "default",
            "additionalProperties",
            "minimum",
            "maxLength",
            "multipleOf",
            "title",
            "x-since",
            "x-until",
            "x-required",
            "x-java-name",
            "x-sensitive",
            "x-known-values",
            "x-renamed-from",
            "x-null-is-absent",
            "deprecated");

    @TempDir
    Path dir;

    private int generated;

    @Test
    void damagedValuesRaiseOnlyOurOwnException() throws IOException {
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            Path root = seed % 3 == 0 ? copyForeign() : Schemas.copyLibrary(dir);
            Path victim = seed % 3 == 1 ? root.resolveSibling("types.json") : root;
            JsonNode tree = JSON.readTree(victim);
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                damage(tree, random);
            }
            JSON.writeValue(victim, tree);
            generateOrRefuse(root, victim);
        }
        assertThat(generated).as("schemas that still generate").isBetween(ROUNDS / 50, ROUNDS - 1);
    }

    @Test
    void damagedBytesRaiseOnlyOurOwnException() throws IOException {
        Path root = Schemas.copyLibrary(dir);
        byte[] whole = Files.readAllBytes(root);
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            byte[] damaged = Arrays.copyOf(whole, seed % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(seed % 8 == 1 ? 4 : damaged.length)] =
                    (byte) (seed % 16 == 1 ? 0 : random.nextInt(256));
            Files.write(root, damaged);
            generateOrRefuse(root, root);
        }
        assertThat(generated).as("schemas that still generate").isLessThan(ROUNDS);
    }

    private Path copyForeign() throws IOException {
        return Schemas.write(dir, Files.readString(Schemas.RESOURCES.resolve("foreign/pet-shop.json")));
    }

    private void generateOrRefuse(Path root, Path victim) throws IOException {
        try {
            Protocol protocol = Schemas.read(root);
            JavaEmitter.emit(protocol.upTo(protocol.revisionIds().get(0)), "p");
            if (++generated % COMPILE_EVERY == 0) {
                Compiled.of(protocol, "return null;");
            } else {
                JavaEmitter.emit(protocol, "p");
            }
        } catch (SchemaException e) {
            assertThat(e.problems())
                    .isNotEmpty()
                    .allMatch(problem -> problem.location().line() > 0);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            throw new AssertionError(Files.readString(victim, StandardCharsets.ISO_8859_1), e);
        }
    }

    private static void damage(JsonNode tree, Random random) {
        List<JsonNode> all = everything(tree).toList();
        List<JsonNode> containers = all.stream().filter(JsonNode::isContainer).toList();
        JsonNode place = containers.get(random.nextInt(containers.size()));
        JsonNode value =
                random.nextBoolean() ? JUNK.get(random.nextInt(JUNK.size())) : all.get(random.nextInt(all.size()));
        if (place instanceof ArrayNode array) {
            array.insert(0, value.deepCopy());
        } else if (place instanceof ObjectNode object) {
            List<String> keys =
                    object.isEmpty() || random.nextBoolean() ? KEYWORDS : List.copyOf(object.propertyNames());
            String key = keys.get(random.nextInt(keys.size()));
            if (random.nextInt(4) == 0) {
                object.remove(key);
            } else {
                object.set(key, value.deepCopy());
            }
        }
    }

    private static Stream<JsonNode> everything(JsonNode tree) {
        return Stream.concat(Stream.of(tree), tree.valueStream().flatMap(DamagedSchemaTest::everything));
    }
}
