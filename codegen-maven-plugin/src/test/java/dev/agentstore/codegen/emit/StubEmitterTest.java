package dev.agentstore.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StubEmitterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'string'}   | 3 | true
            {'type': 'string'}   | 4 | false
            {'enum': ['a', 'b']} | 1 | true
            {'properties': {}}   | 1 | false
            {'type': 'array'}    | 1 | false
            """)
    void aFewRequiredScalarsCanBePassedWithoutARecord(String schema, int count, boolean overloaded, @TempDir Path dir) {
        String params = IntStream.range(0, count)
                .mapToObj(i -> "{'name': 'p" + i + "', 'required': true, 'schema': " + schema + "}")
                .collect(Collectors.joining(", "));
        Protocol protocol = Schemas.read(Schemas.write(
                dir,
                Schemas.withMethods(
                        "{'name': 'a/go', 'params': [" + params + "], 'result': {'name': 'r', 'schema': {}}}")));

        assertThat(new StubEmitter(new Target(protocol, "p"), false)
                        .stub("a", protocol.methods())
                        .build()
                        .methodSpecs())
                .filteredOn(method -> method.name().equals("go"))
                .hasSize(overloaded ? 2 : 1);
    }
}
