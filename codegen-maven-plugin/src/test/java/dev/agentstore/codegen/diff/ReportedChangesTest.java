package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule and the words for each way in which one value's schema can change. */
class TypeChangesTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'null'}             | {'type': 'string'}           | type-changed: null is now string
            {'type': 'string'}           | {'type': 'null'}             | type-changed: string is now null
            {'type': 'null'}             | {}                           | type-widened: null is now any
            {}                           | {'type': 'null'}             | type-narrowed: any is now null
            {'type': 'null'}             | {'type': ['string', 'null']} | type-widened: null is now string or null
            {'type': ['string', 'null']} | {'type': 'null'}             | type-narrowed: string or null is now null
            {'type': 'integer', 'format': 'int8'}   | {'type': 'integer', 'format': 'int16'}  | constraint-loosened: minimum was -128 and is now -32768; constraint-loosened: maximum was 127 and is now 32767
            {'type': 'integer', 'format': 'int16'}  | {'type': 'integer', 'format': 'uint32'} | type-widened: int is now long; constraint-tightened: minimum was -32768 and is now 0; constraint-loosened: maximum was 32767 and is now 4294967295
            {'type': 'integer', 'format': 'uint64'} | {'type': 'integer', 'format': 'uint64', 'minimum': 0} | ``
            """)
    void ofAResult(String before, String after, String changes) {
        assertThat(describe(ProtocolDiff.between(result(before), result(after))))
                .isEqualTo(changes);
    }

    private static String describe(List<Change> changes) {
        return String.join(
                "; ",
                changes.stream()
                        .map(change -> change.rule().id() + ": " + change.message())
                        .toList());
    }

    private Protocol result(String schema) {
        return Schemas.read(Schemas.write(
                dir,
                Schemas.withMethods("{'name': 'm', 'params': [], 'result': {'name': 'r', 'schema': " + schema + "}}")));
    }
}
