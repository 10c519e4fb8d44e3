package dev.agentstore.runtime.codec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class JsonReaderTest {

    private static ProtocolException refusal(Codec<?> codec, String json) {
        return catchThrowableOfType(ProtocolException.class, () -> codec.fromJson(json));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.9", "\"12\"", "null", "true", "9223372036854775808", "1e999999999", "[]"})
    void coercesNothingToAnInteger(String json) {
        assertThat(refusal(Codecs.LONG, json).kind()).isEqualTo(Kind.INVALID_MESSAGE);
    }

    @Test
    void readsEveryIntegerThatFits() {
        assertThat(Codecs.listOf(Codecs.LONG).fromJson("[-9223372036854775808, 9223372036854775807, 2.0]"))
                .containsExactly(Long.MIN_VALUE, Long.MAX_VALUE, 2L);
        assertThat(refusal(Codecs.INT, "2147483648")).hasMessage("expected a 32-bit integer");
        assertThat(refusal(Codecs.DOUBLE, "1e400")).hasMessage("the number is too large");
    }

    @Test
    void namesThePathAndTheTypeButNotTheValue() {
        ProtocolException error =
                refusal(Codecs.mapOf(Codecs.listOf(Codecs.LONG)), "{\"ok\":[],\"a/b\":[1,\"secret\"]}");

        assertThat(error.path()).isEqualTo("/a~1b/1");
        assertThat(error).hasMessage("at /a~1b/1: expected an integer but found a string");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 31, 32, 33, 500})
    void refusesADuplicateKeyInAnObjectOfAnyWidth(int width) {
        String members = IntStream.range(0, width)
                .mapToObj(i -> "\"k" + i + "\":{\"k0\":1}")
                .collect(joining(","));

        assertThat(Codecs.JSON.fromJson("{" + members + "}").size()).isEqualTo(width);
        assertThat(refusal(Codecs.JSON, "{" + members + ",\"k0\":2}")).hasMessage("at /k0: duplicate key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[1,", "{\"a\"}", "\"open", "1 2", "<html>", "{\"a\":1]"})
    void refusesWhatIsNotOneJsonValue(String text) {
        assertThat(refusal(Codecs.JSON, text).kind()).isEqualTo(Kind.INVALID_MESSAGE);
    }

    @Test
    void limitsNesting() {
        int limit = JsonLimits.MAX_NESTING;

        assertThat(Codecs.JSON.fromJson("[".repeat(limit) + "]".repeat(limit)).isArray())
                .isTrue();
        assertThat(refusal(Codecs.JSON, "[".repeat(100_000)).kind()).isEqualTo(Kind.LIMIT_EXCEEDED);
    }

    @Test
    void keepsFreeFormJsonExactly() {
        String json = "{\"z\":[0.10000000000000000000001,18446744073709551615,1E+400,7],\"a\":null,\"s\":\"\\uD800\"}";

        assertThat(Codecs.JSON.toJson(Codecs.JSON.fromJson(json))).isEqualTo(json);
    }

    @Test
    void givesTreesThatCannotBeChanged() {
        JsonNode tree = Codecs.JSON.fromJson("{\"list\":[1]}");

        assertThatThrownBy(() -> ((ObjectNode) tree).put("x", 1)).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> ((ArrayNode) tree.get("list")).add(2))
                .isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void peeksPastEarlierMembersWithoutLosingThem() {
        String json = "{\"a\":{\"tag\":\"inner\"},\"n\":[5,2.5],\"tag\":\"outer\",\"z\":true}";
        try (JsonReader in = JsonReader.of(json)) {
            assertThat(in.peekMember("tag")).isEqualTo("outer");
            assertThat(in.peekMember("absent")).isNull();
            assertThat(Codecs.JSON.toJson(in.readJson())).isEqualTo(json);
            in.endDocument();
        }
    }

    @Test
    void goesBackToTheValueAfterAnAlternativeFails() {
        try (JsonReader in = JsonReader.of("{\"a\":[1,2.5],\"b\":3}")) {
            in.beginObject();
            in.nextMember();

            Object best = in.readBestOf(List.of(Codecs.listOf(Codecs.LONG), Codecs.listOf(Codecs.DOUBLE)));

            assertThat(best).isEqualTo(List.of(1.0, 2.5));
            assertThat(in.nextMember()).isEqualTo("b");
            assertThatThrownBy(in::readString).hasMessageStartingWith("at /b:");
        }
    }

    @Test
    void triesNoOtherBranchOnBrokenJson() {
        try (JsonReader in = JsonReader.of("[secret]")) {
            assertThatThrownBy(() -> in.readBestOf(List.of(Codecs.listOf(Codecs.LONG), Codecs.listOf(Codecs.STRING))))
                    .hasMessage("malformed JSON: a word without quotes");
        }
    }

    @Test
    void startsAnEmbeddedValuesPathAtThatValue() {
        try (JsonReader in = JsonReader.of("{\"result\":[true]}")) {
            in.beginObject();
            in.nextMember();

            assertThatThrownBy(() -> in.readEmbedded(Codecs.listOf(Codecs.STRING)))
                    .hasMessageStartingWith("at /0:");
        }
    }
}
