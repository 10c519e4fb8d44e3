package dev.agentstore.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.codec.JsonWriter.Mode;
import dev.agentstore.runtime.error.ProtocolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonWriterTest {

    private static <T> String request(Codec<T> codec, T value) {
        return JsonWriter.toText(codec, value, Dialect.NEWEST, Mode.REQUEST);
    }

    @Test
    void refusesHalfASurrogatePairInARequest() {
        Codec<Map<String, String>> codec = Codecs.mapOf(Codecs.STRING);

        assertThat(codec.fromJson(request(codec, Map.of("a", "项目 😀")))).containsEntry("a", "项目 😀");
        assertThatThrownBy(() -> request(codec, Map.of("a", "x\uD83D")))
                .isInstanceOf(ProtocolException.class)
                .hasMessage("at /a: holds half of a surrogate pair");
    }

    @Test
    void refusesANullItemUnlessItsTypeHasNull() {
        List<String> items = Arrays.asList("a", null);

        assertThat(request(Codecs.listOf(Codecs.nullable(Codecs.STRING)), items))
                .isEqualTo("[\"a\",null]");
        assertThatThrownBy(() -> request(Codecs.listOf(Codecs.STRING), items)).hasMessage("at /1: must not be null");
    }

    @Test
    void refusesANumberThatJsonLacks() {
        assertThatThrownBy(() -> request(Codecs.DOUBLE, Double.NaN)).hasMessage("must be a finite number");
    }

    @Test
    void anImmutableCopyIsDeepAndMadeOnce() {
        List<String> inner = new ArrayList<>(List.of("a"));
        List<List<String>> copy = Immutable.list(List.of(inner));
        inner.add("b");

        assertThat(copy).containsExactly(List.of("a"));
        assertThat(Immutable.list(copy)).isSameAs(copy);
    }
}
