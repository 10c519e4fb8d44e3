package dev.agentstore.suite.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that replaying can fail, by changing one thing in a real recording. */
class ReplayFailuresTest {
    private final Conformance conformance = Conformance.of(RawSchema.bundled(), "dev.agentstore.protocol");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            websocket | "has_more":false    | "has_more":false,"colour":1 | at /colour: undeclared member
            websocket | "has_more":false    | "has_more":"no"             | at /has_more
            websocket | "replace":false     | "replace":false,"new":1     | at /payload/new: undeclared member
            websocket | "code":"not_found"  | "code":"gone"               | does not declare the error code gone
            http      | "items":[]          | "itmes":[]                  | at /itmes: undeclared member
            http      | "method":"ping"     | "method":"pong"             | does not declare it at revision 2026-08-26
            """)
    void aChangedLineFails(String file, String recorded, String changed, String complaint) throws IOException {
        List<String> lines = recorded(file);
        String line = lines.stream()
                .filter(each -> each.contains(recorded))
                .findFirst()
                .orElseThrow();
        Files.write(
                folder.resolve("a.jsonl"), List.of(lines.get(0), lines.get(1), line, line.replace(recorded, changed)));

        assertThat(failures()).singleElement().asString().contains("a.jsonl:4", complaint);
    }

    @Test
    void anExcerptWithoutAHandshakePassesWithABomAndCrlf() throws IOException {
        String excerpt = String.join("\r\n\r\n", recorded("http").subList(2, 12));
        Files.writeString(folder.resolve("an excerpt.jsonl"), "\uFEFF" + excerpt);

        assertThat(failures()).isEmpty();
    }

    @Test
    void aFolderWithNothingToCheckIsRefused() throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> conformance.replay(folder.resolve("absent")))
                .withMessageContaining("absent");
        assertThatIllegalArgumentException().isThrownBy(this::failures).withMessageContaining("No .jsonl file");
        Files.writeString(folder.resolve("cut.jsonl"), "{}\n{\"method\":");
        assertThatIllegalArgumentException().isThrownBy(this::failures).withMessageContaining("cut.jsonl:2");
    }

    private static List<String> recorded(String file) throws IOException {
        return Files.readAllLines(RecordingReplayTest.BUNDLED.resolve(file + ".jsonl"));
    }

    private List<String> failures() {
        try (Stream<DynamicNode> tests = conformance.replay(folder)) {
            return tests.map(test -> catchThrowable(((DynamicTest) test).getExecutable()::execute))
                    .filter(Objects::nonNull)
                    .map(Throwable::getMessage)
                    .toList();
        }
    }
}
