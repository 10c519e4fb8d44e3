package dev.agentstore.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.ProtocolException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What was read before must never change what is read now. */
class NameGuessesTest {
    private static final String LEARNED = "{\"name\":1,\"size\":{\"name\":2}}";
    // The parser tries a guess only when enough input is left.
    private static final String PADDING = " ".repeat(20);
    private static final List<Function<String, JsonReader>> READERS =
            List.of(JsonReader::of, json -> JsonReader.of(json.getBytes(UTF_8)));

    @ParameterizedTest
    @ValueSource(
            strings = {
                LEARNED,
                "{\"names\":1,\"siz\":{\"Name\":2}}",
                "{\"size\":{\"name\":2},\"name\":1}",
                "{ \"name\" : \"a\" , \"size\" : { \"name\" : [-1] } }",
                "{\"n\\u0061me\":null,\"size\":{}}",
                "{\"name\\\"\":1,\"\":true}",
                "{\"name\":1}",
                "{}"
            })
    void readsWhatIsThereWhateverWasGuessed(String json) {
        for (Function<String, JsonReader> reader : READERS) {
            assertThat(readAfterLearning(reader, json)).isEqualTo(new JsonMapper().readTree(json));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"name\":1,}",
                "{\"name\":1 \"size\":{}}",
                "{\"name\" 1}",
                "{\"name\":}",
                "{\"name\":1]",
                "{\"name\":1,\"size\":{\"name\":2},\"name\":3}",
                "{\"name\":1,\"size\":",
                "{\"name\":1"
            })
    void stillRefusesBrokenJson(String json) {
        for (Function<String, JsonReader> reader : READERS) {
            assertThatThrownBy(() -> readAfterLearning(reader, json)).isInstanceOf(ProtocolException.class);
        }
    }

    private static JsonNode readAfterLearning(Function<String, JsonReader> reader, String json) {
        Codecs.JSON.fromJson(LEARNED);
        try (JsonReader in = reader.apply(json + PADDING)) {
            return in.readJson();
        }
    }
}
