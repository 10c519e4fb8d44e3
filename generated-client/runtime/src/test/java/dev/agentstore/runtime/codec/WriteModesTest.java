package dev.agentstore.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.runtime.codec.JsonWriter.Mode;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.JsonNodeFactory;

/** What a request refuses, a copy keeps and a log hides. */
class WriteModesTest {
    private static final Dialect R2 = new Dialect() {
        @Override
        public String revision() {
            return "r2";
        }

        @Override
        public boolean includes(String revision) {
            return revision.compareTo("r2") <= 0;
        }
    };

    private static final Codec<Consumer<JsonWriter>> OBJECT = new Codec<>() {
        @Override
        public Consumer<JsonWriter> read(JsonReader in) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void write(JsonWriter out, Consumer<JsonWriter> members) {
            out.beginObject();
            members.accept(out);
            out.endObject();
        }
    };

    private static String write(Mode mode, Consumer<JsonWriter> members) {
        return JsonWriter.toText(OBJECT, members, R2, mode).replace('"', '\'');
    }

    private static ProtocolException refusal(Consumer<JsonWriter> members) {
        return catchThrowableOfType(ProtocolException.class, () -> write(Mode.REQUEST, members));
    }

    @Test
    void onlyALogHidesASecret() {
        Consumer<JsonWriter> secret = out -> out.name("token").writeSensitive(Codecs.STRING, "hush");

        assertThat(write(Mode.MASKED, secret)).isEqualTo("{'token':'***'}");
        assertThat(write(Mode.REQUEST, secret)).isEqualTo("{'token':'hush'}");
        assertThat(write(Mode.PLAIN, secret)).isEqualTo("{'token':'hush'}");
    }

    @Test
    void onlyARequestIsHeldToTheServersRevision() {
        Consumer<JsonWriter> tooNew = out -> {
            out.name("a").writeNull();
            out.requireSince("r3");
        };
        Consumer<JsonWriter> tooOld = out -> {
            out.name("b").writeNull();
            out.requireBefore("r2");
        };

        assertThat(refusal(tooNew))
                .returns(Kind.UNSUPPORTED_BY_REVISION, ProtocolException::kind)
                .hasMessage("at /a: needs revision r3 or later, but the server speaks r2");
        assertThat(refusal(tooOld)).hasMessage("at /b: was removed in revision r2, but the server speaks r2");
        assertThat(write(Mode.PLAIN, tooNew.andThen(tooOld))).isEqualTo("{'a':null,'b':null}");
    }

    @Test
    void aRevisionHasWhatCameWithItAndWhatGoesAfterIt() {
        assertThat(write(Mode.REQUEST, out -> {
                    out.requireSince("r2");
                    out.requireBefore("r3");
                    out.name("r2").writeBoolean(out.isAtLeast("r2"));
                    out.name("r3").write(Codecs.BOOLEAN, out.isAtLeast("r3"));
                }))
                .isEqualTo("{'r2':true,'r3':false}");
        assertThat(OBJECT.toJson(out -> out.name("r9").writeBoolean(out.isAtLeast("r9"))))
                .isEqualTo("{\"r9\":true}");
    }

    @Test
    void onlyARequestNeedsTheMembersThatItsRevisionRequires() {
        assertThat(refusal(out -> out.requireMember("id"))).hasMessage("at /id: is required by r2");
        assertThat(write(Mode.PLAIN, out -> out.requireMember("id"))).isEqualTo("{}");
    }

    @Test
    void onlyARequestIsHeldToConstraints() {
        Codec<Integer> positive = Codecs.checked(Codecs.INT, (out, n) -> out.require(n > 0, "must be positive"));

        assertThat(refusal(out -> out.name("n").write(positive, -1))).hasMessage("at /n: must be positive");
        assertThat(positive.toJson(positive.fromJson("-1"))).isEqualTo("-1");
    }

    @Test
    void unknownMembersAreWrittenAndCounted() {
        assertThat(write(Mode.REQUEST, out -> {
                    out.writeUnknown(Map.of("later", JsonNodeFactory.instance.numberNode(0.5)));
                    long before = out.memberCount();
                    out.name("before").write(Codecs.LONG, before);
                }))
                .isEqualTo("{'later':0.5,'before':1}");
    }

    @Test
    void anUnknownMemberCannotRepeatADeclaredOne() {
        assertThat(refusal(out -> {
                            out.name("id").writeLong(1);
                            out.writeUnknown(Map.of("id", JsonNodeFactory.instance.nullNode()));
                        })
                        .kind())
                .isEqualTo(Kind.INVALID_PARAMS);
    }

    @Test
    void freeFormJsonIsCheckedToo() {
        JsonNodeFactory nodes = JsonNodeFactory.instance;

        assertThat(refusal(out -> out.name("a").writeJson(nodes.numberNode(Float.NaN))))
                .hasMessage("at /a: must be a finite number");
        assertThat(refusal(out -> out.name("a").writeJson(nodes.objectNode().put("\uD83D", 1))))
                .hasMessageEndingWith("holds half of a surrogate pair");
        assertThatThrownBy(() -> Codecs.JSON.toJson(nodes.missingNode())).hasMessage("is not a JSON value");
    }

    @Test
    void whatFollowsAMapOrANullStaysOutsideIt() {
        assertThat(write(Mode.REQUEST, out -> {
                    out.name("map").writeMap(Codecs.INT, Map.of("a", 1));
                    out.name("none").write(Codecs.nullable(Codecs.INT), null);
                    out.name("last").writeLong(2);
                }))
                .isEqualTo("{'map':{'a':1},'none':null,'last':2}");
    }

    @Test
    void theNullTypeHasOneValue() {
        assertThat(Codecs.NULL.toJson(Codecs.NULL.fromJson("null"))).isEqualTo("null");
        assertThatThrownBy(() -> Codecs.NULL.fromJson("0")).isInstanceOf(ProtocolException.class);
        assertThat(refusal(out -> out.name("a").write(Codecs.NULL, JsonNodeFactory.instance.numberNode(0))))
                .hasMessage("at /a: must be null");
    }
}
