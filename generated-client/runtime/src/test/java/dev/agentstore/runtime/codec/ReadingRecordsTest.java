package dev.agentstore.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The reader as generated records and unions use it. */
class ReadingRecordsTest {

    private static <T> Codec<T> reading(Function<JsonReader, T> read) {
        return new Codec<>() {
            @Override
            public T read(JsonReader in) {
                return read.apply(in);
            }

            @Override
            public void write(JsonWriter out, T value) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** A record with one required string, read as that string and its unknown members' names. */
    private static Codec<String> recordOf(String member) {
        return reading(in -> {
            String value = null;
            Map<String, JsonNode> unknown = Map.of();
            in.beginObject();
            for (String name = in.nextMember(); name != null; name = in.nextMember()) {
                if (name.equals(member)) {
                    value = in.readString();
                } else {
                    unknown = in.readUnknown(name, unknown);
                }
            }
            return in.required(member, value) + unknown.keySet();
        });
    }

    private static Codec<Object> anyOf(Codec<?>... forms) {
        return reading(in -> in.<Object>readBestOf(List.of(forms)));
    }

    private static <T> T read(Codec<T> codec, String singleQuoted) {
        return codec.fromJson(singleQuoted.replace('\'', '"'));
    }

    private static ProtocolException refusal(Codec<?> codec, String singleQuoted) {
        return catchThrowableOfType(ProtocolException.class, () -> read(codec, singleQuoted));
    }

    @Test
    void keepsEveryUnknownMemberInOrder() {
        assertThat(read(recordOf("a"), "{'z':1,'a':'A','b':[]}")).isEqualTo("A[z, b]");
    }

    @Test
    void namesAMissingMemberByItsOwnPath() {
        Codec<Boolean> presence = reading(in -> {
            in.requirePresent("a", in.readBoolean());
            return true;
        });

        assertThat(refusal(Codecs.listOf(recordOf("a")), "[{'a':''},{'b':1}]"))
                .hasMessage("at /1/a: a required member is missing");
        assertThat(refusal(Codecs.listOf(presence), "[true,false]"))
                .hasMessage("at /1/a: a required member is missing");
    }

    @Test
    void readsOnlyTheConstantThatTheSchemaFixes() {
        assertThat(JsonReader.of("\"v\"").readConstant("v")).isEqualTo("v");
        assertThat(JsonReader.of("2").readConstant(2)).isEqualTo(2);
        assertThat(JsonReader.of("true").readConstant(true)).isTrue();
        assertThat(JsonReader.of("false").readConstant(false)).isFalse();
        assertThat(refusal(reading(in -> in.readConstant(2)), "3")).hasMessage("expected the constant 2");
    }

    @Test
    void coercesNothingToAnotherType() {
        assertThat(refusal(Codecs.BOOLEAN, "0")).hasMessage("expected a boolean but found a number");
        assertThat(refusal(Codecs.DOUBLE, "'1'")).hasMessage("expected a number but found a string");
        assertThat(refusal(Codecs.listOf(Codecs.INT), "{}")).hasMessage("expected an array but found an object");
        assertThat(refusal(recordOf("a"), "[]")).hasMessage("expected an object but found an array");
        assertThat(refusal(reading(in -> in.peekTag("t")), "1")).hasMessage("expected an object but found a number");
    }

    @Test
    void readsNullOnlyWhereItStands() {
        assertThat(read(Codecs.listOf(Codecs.nullable(Codecs.BOOLEAN)), "[true,null,false]"))
                .containsExactly(true, null, false);
    }

    @Test
    void readsBytesAndTreesAsItReadsText() {
        Codec<List<String>> codec = Codecs.listOf(Codecs.STRING);

        try (JsonReader in = JsonReader.of("[\"项目\"]".getBytes(UTF_8))) {
            assertThat(codec.fromTree(codec.toTree(codec.read(in)))).containsExactly("项目");
        }
    }

    @Test
    void givesTheIntegerNodesThatJacksonGives() {
        JsonNodeFactory nodes = JsonNodeFactory.instance;

        assertThat(read(Codecs.listOf(Codecs.JSON), "[2147483647,2147483648]"))
                .containsExactly(nodes.numberNode(Integer.MAX_VALUE), nodes.numberNode(1L << 31));
        assertThat(read(Codecs.JSON, "9223372036854775808")).hasToString("9223372036854775808");
    }

    @Test
    void limitsTheNestingOfATreeThatNoParserHasSeen() {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        JsonNode deepest = read(Codecs.JSON, "[".repeat(JsonLimits.MAX_NESTING) + "]".repeat(JsonLimits.MAX_NESTING));

        assertThatThrownBy(() -> Codecs.JSON.fromTree(nodes.arrayNode().add(deepest)))
                .hasMessage("nesting is deeper than the limit of 256");
    }

    @Test
    void shortensALongPathInTheMessageOnly() {
        String key = "k".repeat(1000);
        ProtocolException error = refusal(Codecs.mapOf(Codecs.INT), "{'" + key + "':null}");

        assertThat(error.path()).isEqualTo("/" + key);
        assertThat(error).hasMessage("at /" + "k".repeat(199) + "…: expected an integer but found null");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"{'a':'t','t':'x'}|x", "{'a':[{'t':'x'}]}|``", "{'t':null}|``", "{'t':{}}|``"})
    void findsATagOnlyAmongTheObjectsOwnScalars(String json, String tag) {
        Codec<String> tags = reading(in -> {
            String found = in.peekTag("t");
            in.skipValue();
            return found;
        });

        assertThat(read(Codecs.listOf(tags), "[" + json + ",{'t':'next'}]")).containsExactly(tag, "next");
    }

    @Test
    void choosesTheFirstFormThatLeavesLeastUnlisted() {
        Codec<Object> vague = reading(in -> in.unlisted(in.unlisted(in.readJson())));
        Codec<Object> union = anyOf(vague, recordOf("a"), recordOf("b"));

        assertThat(read(Codecs.listOf(union), "[{'b':'B'},{'a':'A','b':'B'},{'a':1,'b':'B'}]"))
                .containsExactly("B[]", "A[b]", "B[a]");
    }

    @Test
    void saysWhetherNoFormFitsOrTheJsonIsBroken() {
        Codec<List<Object>> unions = Codecs.listOf(anyOf(recordOf("a"), Codecs.INT));

        assertThat(refusal(unions, "[1,{'a':2}]"))
                .hasMessage("at /1: the value has none of the forms that the schema allows");
        assertThat(refusal(unions, "[{'a':]")).hasMessageContaining("malformed JSON");
    }

    @Test
    void refusesUnionsWhoseNestingWouldTakeExponentialTime() {
        List<Codec<?>> forms = new ArrayList<>();
        Codec<Object> nested = reading(in -> in.<Object>readBestOf(forms));
        forms.add(reading(in -> in.unlisted(in.readList(nested))));

        assertThat(read(nested, "[[[[]]]]")).hasToString("[[[[]]]]");
        assertThat(refusal(nested, "[".repeat(20) + "]".repeat(20)).kind()).isEqualTo(Kind.LIMIT_EXCEEDED);
    }

    @Test
    void aLongListOfUnionsIsNotTakenForDeepNesting() {
        Codec<Object> union =
                anyOf(reading(in -> in.unlisted(in.readList(Codecs.INT).size())));

        assertThat(read(Codecs.listOf(union), "[" + "[1,2],".repeat(5_000) + "[]]"))
                .hasSize(5_001);
    }

    @Test
    void anEmbeddedValueInsideAnotherLeavesTheOuterPathAsItWas() {
        Codec<Integer> inner = reading(in -> in.readEmbedded(Codecs.INT));
        Codec<Object> outer = reading(in -> in.readEmbedded(Codecs.mapOf(reading(member -> {
            inner.read(member);
            throw member.invalid("refused");
        }))));

        assertThat(refusal(Codecs.listOf(outer), "[{'a':1}]")).hasMessage("at /a: refused");
    }
}
