package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.emit.SourceFile;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.problem.SchemaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerationTest {
    private static final String UP_TO_DATE = "The generated sources are up to date.";

    @TempDir
    Path dir;

    private Path schema;
    private Path out;
    private Path model;

    @BeforeEach
    void copySchema() throws IOException {
        schema = Schemas.copyLibrary(dir.resolve("my schema"));
        out = dir.resolve("out");
        model = out.resolve("com/example/model");
    }

    @Test
    void anUnchangedBuildDoesNothing() throws IOException {
        generate();
        Map<Path, FileTime> before = times();

        assertThat(generate()).isEqualTo(UP_TO_DATE);
        assertThat(times()).isEqualTo(before);
    }

    @Test
    void aChangeInAReferencedFileIsSeenAndRewritesOnlyWhatItChanges() throws IOException {
        generate();
        Path types = schema.resolveSibling("types.json");
        FileTime saved = Files.getLastModifiedTime(types);
        editTypes("\"shelf\"", "\"aisle\"");
        Files.setLastModifiedTime(types, saved);

        assertThat(generate()).endsWith("1 written, 0 deleted.");
        assertThat(model.resolve("Book.java")).content().contains("String aisle");
    }

    @Test
    void anotherOptionOrPluginVersionIsSeen() throws IOException {
        generate();

        assertThat(run("com.example", null, "2")).endsWith("0 written, 0 deleted.");
        assertThat(run("com.example", "v1", "2")).startsWith("Generated 1 methods");
        assertThat(model.resolve("BookLendParams.java")).doesNotExist();
    }

    @Test
    void goingBackToTheBundledSchemaIsSeen() throws IOException {
        generate();

        new Generation(SchemaSource.bundled(), "com.example", "2026-08-26", out, dir.resolve("record"), "1").run();

        assertThat(model.resolve("Book.java")).doesNotExist();
        assertThat(model.resolve("SkillSummary.java")).exists();
    }

    @Test
    void aDeletedOrEditedOutputComesBack() throws IOException {
        generate();
        String book = Files.readString(model.resolve("Book.java"));
        Files.writeString(model.resolve("Book.java"), book + "// mine");
        assertThat(generate()).endsWith("1 written, 0 deleted.");

        Files.delete(model.resolve("Book.java"));
        generate();
        assertThat(model.resolve("Book.java")).hasContent(book);
    }

    @Test
    void aDroppedTypeGoesAndTheUsersFilesStay() throws IOException {
        editTypes("\"Book\": {", "\"Spare\": {\"properties\": {}}, \"Book\": {");
        generate();
        Files.writeString(model.resolve("Extras.java"), "class Extras {}");
        Files.copy(model.resolve("Spare.java"), model.resolve("MyCopy.java"));
        editTypes("\"Spare\": {\"properties\": {}}, ", "");
        Files.delete(dir.resolve("record"));

        assertThat(generate()).endsWith("0 written, 1 deleted.");
        assertThat(model.resolve("Spare.java")).doesNotExist();
        assertThat(model.resolve("Extras.java")).exists();
        assertThat(model.resolve("MyCopy.java")).exists();
    }

    @Test
    void aUsersFileIsNeverOverwritten() throws IOException {
        Schemas.write(model, "Book.java", "class Book {}");

        assertThatThrownBy(this::generate).hasMessageContaining("Book.java was not written by this plugin");
        assertThat(times()).containsOnlyKeys(model.resolve("Book.java"));
    }

    @Test
    void anotherPackageNameLeavesNothingInTheOldOne() throws IOException {
        generate();
        run("org.other", null, "1");

        assertThat(times().keySet()).isNotEmpty().allMatch(file -> file.startsWith(out.resolve("org/other")));
    }

    @Test
    void aBadSchemaChangesNoFileAndFailsEveryTime() throws IOException {
        generate();
        Map<Path, FileTime> before = times();
        editTypes("\"string\"", "\"strng\"");

        assertThatThrownBy(this::generate).isInstanceOf(SchemaException.class);
        assertThatThrownBy(this::generate).isInstanceOf(SchemaException.class);
        assertThat(times()).isEqualTo(before);
    }

    @Test
    void aDamagedRecordCostsOnlyAFullRun() throws IOException {
        generate();
        Files.writeString(dir.resolve("record"), "\nno fingerprint");

        assertThat(generate()).endsWith("0 written, 0 deleted.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../up", "com.example;", "com.class", "com..example", "java.mine", "com.\u4e2d"})
    void refusesAPackageNameThatIsNone(String name) {
        assertThatThrownBy(() -> run(name, null, "1")).hasMessageContaining("must be a Java package name");
    }

    @Test
    void runsAtTheSameTimeGiveTheSameText() {
        List<List<SourceFile>> runs = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> JavaEmitter.emit(Schemas.read(schema), "com.example"), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(runs).containsOnly(JavaEmitter.emit(Schemas.read(Schemas.LIBRARY), "com.example"));
    }

    private String generate() throws IOException {
        return run("com.example", null, "1");
    }

    private String run(String packageName, String revision, String version) throws IOException {
        return new Generation(SchemaSource.of(schema), packageName, revision, out, dir.resolve("record"), version)
                .run();
    }

    private void editTypes(String from, String to) throws IOException {
        Path types = schema.resolveSibling("types.json");
        Files.writeString(types, Files.readString(types).replace(from, to));
    }

    private Map<Path, FileTime> times() throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }
}
