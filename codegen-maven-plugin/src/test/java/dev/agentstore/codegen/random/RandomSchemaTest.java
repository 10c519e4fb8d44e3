package dev.agentstore.codegen.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.naming.Words;
import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Random schemas must generate, compile and round-trip. {@code -Dgenerator.schemas=N} tries more of them. */
class RandomSchemaTest {
    private static final Comparator<JsonNode> BY_VALUE =
            (a, b) -> a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("generator.schemas", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void compilesAndRoundTrips(int seed, @TempDir Path dir) {
        RandomSchema schema = new RandomSchema(new Random(seed), 10);
        Protocol protocol = Schemas.read(Schemas.write(dir, Codecs.JSON.toJson(schema.document())));
        Compiled code = Compiled.of(protocol, "return null;");

        assertThat(JavaEmitter.emit(protocol, "p")).allMatch(file -> file.path().matches("p(/[a-z]+)?/[\\w-]+\\.java"));
        for (int i = 0; i < schema.typeNames().size(); i++) {
            MethodDescriptor<Object, Object> method = code.method(
                    "ApiMethods", Words.of(protocol.methods().get(i).javaName()).constant());
            for (int attempt = 0; attempt < 20; attempt++) {
                JsonNode value = schema.value(schema.typeNames().get(i));
                JsonNode params = JsonNodeFactory.instance.objectNode().set("p", value);
                Codec<Object> result = method.resultCodec();

                assertSame(result.toJson(result.fromJson(Codecs.JSON.toJson(value))), value);
                assertSame(method.encodeParams(method.paramsCodec().fromTree(params), "any"), params);
            }
        }
    }

    private static void assertSame(String written, JsonNode expected) {
        assertThat(expected.equals(BY_VALUE, Codecs.JSON.fromJson(written)))
                .as("%s is %s", written, expected)
                .isTrue();
    }
}
