package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Everything that is reported when a type changes that is both sent and received. A case in the file is a title, the
 * old types, the new ones, and a line for each change with what it breaks.
 */
class ReportedChangesTest {
    @TempDir
    Path dir;

    static Stream<Arguments> cases() throws IOException {
        return Stream.of(Files.readString(Schemas.RESOURCES.resolve("diff/type-changes.txt"))
                        .split("\\R{2}", -1))
                .map(text -> text.lines().toList())
                .map(lines -> argumentSet(
                        lines.get(0),
                        lines.get(1).substring(2),
                        lines.get(2).substring(2),
                        lines.subList(3, lines.size())));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aTypeChanges(String before, String after, List<String> changes) {
        assertThat(ProtocolDiff.between(echoing(before), echoing(after)))
                .map(ReportedChangesTest::describe)
                .isEqualTo(changes);
    }

    private static String describe(Change change) {
        Stream<String> wire =
                change.directions().stream().filter(change.rule()::breaksWire).map(ProtocolDiff::word);
        List<String> breaks = Stream.concat(wire, Stream.of("source").filter(unused -> change.breaksSource()))
                .toList();
        return change.id() + " " + breaks + " " + change.message();
    }

    /** A protocol whose one method takes a T and returns one. */
    private Protocol echoing(String types) {
        return Schemas.read(
                Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'r1'}, {'id': 'r2'}, {'id': 'r3'}],
                'methods': [{'name': 'echo', 'params': [{'name': 'p', 'required': true, 'schema': {'$ref': '#T'}}],
                  'result': {'name': 'r', 'schema': {'$ref': '#T'}}}],
                'components': {'schemas': {%s}}
                """.formatted(types).replace("'#", "'#/components/schemas/"))));
    }
}
