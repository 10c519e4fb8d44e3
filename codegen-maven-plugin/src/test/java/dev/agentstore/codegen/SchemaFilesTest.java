package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.load.SchemaLimits;
import dev.agentstore.codegen.problem.SchemaException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaFilesTest {
    @TempDir
    Path dir;

    @Test
    void filesAsPeopleSaveThemGiveTheSameSource() throws IOException {
        Path folder = dir.resolve("My Schemas (100%)");
        String types = Files.readString(Schemas.LIBRARY.resolveSibling("types.json"));
        String api = Files.readString(Schemas.LIBRARY).replace("types.json", "my%20types+1.json");
        Path root = Schemas.write(folder, "\ufeff" + api.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("my types+1.json"), types, StandardCharsets.UTF_16);

        assertThat(JavaEmitter.emit(Schemas.read(root), "a"))
                .isEqualTo(JavaEmitter.emit(Schemas.read(Schemas.LIBRARY), "a"));
    }

    @Test
    void aReferenceIsRelativeToItsOwnFileAndAWholeFileCanBeAType() {
        Schemas.write(
                dir,
                "types/deep/leaf-node.json",
                Schemas.json("{'properties': {'up': {'$ref': '../tree.json#/$defs/Tree'}}}"));
        Schemas.write(
                dir,
                "types/tree.json",
                Schemas.json("{'$defs': {'Tree': {'properties': {'leaf': {'$ref': './deep/leaf-node.json'}}}}}"));
        Path root = Schemas.write(dir, Schemas.withTypes("'Root': {'$ref': 'types/tree.json#/$defs/Tree'}"));

        assertThat(Schemas.read(root).definitions()).containsOnlyKeys("Tree", "LeafNode");
    }

    @Test
    void refusesASchemaPastTheSizeLimit() {
        Path root = Schemas.write(dir, Schemas.withTypes("") + " ".repeat(SchemaLimits.MAX_BYTES));

        assertThatThrownBy(() -> Schemas.read(root))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("limit of 4 MiB");
    }

    @Test
    void refusesNestingPastTheLimit() {
        Path root = Schemas.write(
                dir, Schemas.withTypes("'T': " + "{'items': ".repeat(10_000) + "{}" + "}".repeat(10_000)));

        assertThatThrownBy(() -> Schemas.read(root))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("nesting depth");
    }

    @Test
    void aChainOfThirteenHundredTypesNeedsNoDeepStack() {
        String types = IntStream.range(0, 1_300)
                .mapToObj(i -> "'T" + i + "': {'properties': {'next': {'$ref': '#/components/schemas/T"
                        + (i + 1) % 1_300 + "'}}}")
                .collect(Collectors.joining(",\n"));

        assertThat(Schemas.read(Schemas.write(dir, Schemas.withTypes(types)))
                        .upTo("1")
                        .definitions())
                .hasSize(1_300);
    }

    @Test
    void choicesThatMultiplyAreRefusedBeforeTheyAreOpened() {
        String choices =
                ",{'oneOf': [{'required': []}, {'required': []}]}".repeat(40).substring(1);

        assertThatThrownBy(
                        () -> Schemas.read(Schemas.write(dir, Schemas.withTypes("'T': {'allOf': [" + choices + "]}"))))
                .hasMessageContaining("limit of 200 branches");
    }
}
