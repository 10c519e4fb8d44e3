package dev.agentstore.runtime.internal.call;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.codec.JsonWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuotedSecretsTest {
    private static final Codec<List<String>> NAME_AND_KEYS = new Codec<>() {
        @Override
        public List<String> read(JsonReader in) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void write(JsonWriter out, List<String> keys) {
            out.beginObject();
            out.name("name").writeString("connector");
            out.name("keys").writeSensitive(Codecs.listOf(Codecs.STRING), keys);
            out.endObject();
        }
    };

    private static String mask(String text, String... keys) {
        return new Secrets(NAME_AND_KEYS, List.of(keys)).mask(text);
    }

    @Test
    void eachSensitiveValueIsMaskedAndNoOther() {
        assertThat(mask("connector refused first-key and second-key", "first-key", "second-key"))
                .isEqualTo("connector refused *** and ***");
    }

    @Test
    void aValueThatHoldsAnotherIsMaskedWhole() {
        assertThat(mask("sk-123456789", "sk-123", "sk-123456789")).isEqualTo("***");
    }

    @Test
    void aValueIsAlsoFoundAsJsonSpellsIt() {
        assertThat(mask("bad \"pass\\\"word\"", "pass\"word")).isEqualTo("bad \"***\"");
    }

    @Test
    void aValueOfUnderSixCharactersLeavesOrdinaryWordsAlone() {
        assertThat(mask("unknown region: eu-one", "known", "eu-one")).isEqualTo("unknown region: ***");
    }
}
