package dev.agentstore.suite.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.agentstore.codegen.Generation;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.conformance.ConformanceFailure;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Runs the checks as a user would, on a schema that shares no name with ours and has constructs that ours lacks. */
class OwnSchemaTest {
    private static final Path ZOO = Path.of("src/test/resources/dev/agentstore/suite/conformance/zoo.openrpc.json");
    private static final String PACKAGE = "com.example.zoo";

    @TempDir
    Path dir;

    @Test
    void generatedCodeConforms() throws IOException {
        assertThat(check(ZOO, null, ZOO)).isEmpty();
    }

    @Test
    void codeGeneratedUpToAnOlderRevisionConforms() throws IOException {
        assertThat(check(ZOO, "v1", ZOO)).isEmpty();
    }

    @Test
    void aSchemaWithoutAConnectionGetsTheOtherChecks() throws IOException {
        ObjectNode document = (ObjectNode) JsonMapper.shared().readTree(ZOO);
        Path plain = Files.writeString(
                dir.resolve("plain.json"), document.without("x-connection").toString());

        assertThat(check(plain, null, plain)).isEmpty();
    }

    @Test
    void codeThatWasNotRegeneratedAfterAnEditFails() throws IOException {
        String edited = Files.readString(ZOO)
                .replace("\"name\": \"feed\"", "\"name\": \"water\"")
                .replace("PUT", "POST");

        assertThat(check(ZOO, null, Files.writeString(dir.resolve("edited.json"), edited)))
                .map(failure -> failure.subject() + ": " + failure.check())
                .contains("water: is generated", "animal/new: HTTP request", "protocol: methods and error codes");
    }

    @Test
    void aHandshakeThatTheSchemaLacksIsRefusedRatherThanLeftToTimeOut() throws IOException {
        String edited = Files.readString(ZOO).replace("\"ready\"", "\"steady\"");

        assertThat(check(ZOO, null, Files.writeString(dir.resolve("edited.json"), edited)))
                .filteredOn(failure -> failure.check().equals("WebSocket frame"))
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("the schema has no method ready"));
    }

    @Test
    void aMisspeltNameIsRefusedRatherThanCheckingNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Conformance.of(RawSchema.bundled(), "dev.agentstore.protocl"))
                .withMessageContaining("packageName");
        Conformance ours = Conformance.of(RawSchema.bundled(), Mutant.PACKAGE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ours.only("skill/lsit").run())
                .withMessageContaining("skill/lsit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ours.revisions("2026-08-26")
                        .only("conversation/list-changed")
                        .tests())
                .withMessageContaining("conversation/list-changed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ours.revisions("fp-0"))
                .withMessageContaining("fp-0");
    }

    private List<ConformanceFailure> check(Path generatedFrom, String revision, Path checkedAgainst)
            throws IOException {
        Path sources = dir.resolve("sources");
        Path classes = Files.createDirectory(dir.resolve("classes"));
        new Generation(SchemaSource.of(generatedFrom), PACKAGE, revision, sources, dir.resolve("record"), "test").run();
        try (Stream<Path> files = Files.walk(sources)) {
            Javac.compile(
                    files.filter(file -> file.toString().endsWith(".java")).toList(), classes);
        }
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            return Conformance.of(RawSchema.load(checkedAgainst), PACKAGE, loader)
                    .run();
        }
    }
}
