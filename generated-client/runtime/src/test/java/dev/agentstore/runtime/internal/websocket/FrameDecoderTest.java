package dev.agentstore.runtime.internal.websocket;

import static dev.agentstore.runtime.testing.Api.PROTOCOL;
import static dev.agentstore.runtime.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.codec.JsonWriter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class FrameDecoderTest {
    private static final Codec<List<Long>> NUMBERS = Codecs.listOf(Codecs.LONG);

    @Property(tries = 5000, seed = "1")
    void aDamagedFrameIsReadOrFaultedButNeverCrashesACodec(@ForAll("damagedFrames") String text) {
        FrameDecoder decoder = new FrameDecoder(PROTOCOL, id -> NUMBERS);

        Frame frame = decoder.decode(text);

        if (frame.fault != null) {
            assertThat(frame.fault).hasMessageNotContaining("its codec failed");
        } else if (frame.method != null) {
            assertThat(decoder.notificationIn(frame, frame.method).method()).isEqualTo(frame.method);
        } else if (frame.hasPayload && frame.id > 0) {
            assertThat(frame.payload)
                    .isEqualTo(
                            NUMBERS.fromTree(JsonMapper.shared().readTree(text).get("result")));
        }
    }

    @Property(seed = "1")
    void aReplyIsDecodedOnceInAnyMemberOrder(@ForAll("replyMembers") List<String> members) {
        AtomicInteger reads = new AtomicInteger();
        Codec<List<Long>> counting = new Codec<>() {
            @Override
            public List<Long> read(JsonReader in) {
                reads.incrementAndGet();
                return NUMBERS.read(in);
            }

            @Override
            public void write(JsonWriter out, List<Long> value) {}
        };

        Frame frame = new FrameDecoder(PROTOCOL, id -> counting)
                .decode("{" + String.join(",", members).replace('\'', '"') + "}");

        assertThat(frame.id).isEqualTo(7);
        assertThat(frame.payload).isEqualTo(List.of(1L, 2L));
        assertThat(reads).hasValue(1);
    }

    @Test
    void aNotificationIsTypedWhetherOrNotTheGuessWasRight() {
        FrameDecoder decoder = new FrameDecoder(PROTOCOL, id -> null);

        for (String method : List.of("tick", "tick", "other", "tick")) {
            Frame frame = decoder.decode("{\"params\":[1],\"method\":\"" + method + "\"}");
            assertThat(frame.payload).isEqualTo(method.equals("tick") ? List.of(1L) : json("[1]"));
        }
    }

    @Provide
    Arbitrary<List<String>> replyMembers() {
        return Arbitraries.shuffle("'id':7", "'jsonrpc':'2.0'", "'result':[1,2]", "'extra':{'id':8}");
    }

    @Provide
    Arbitrary<String> damagedFrames() {
        Arbitrary<String> frames = Arbitraries.of(
                "{'id':7,'jsonrpc':'2.0','result':[1,2]}",
                "{'result':[1,2],'id':7}",
                "{'method':'tick','params':[1]}",
                "{'params':{'a':[null,1.5,'b']},'method':'other'}",
                "{'error':{'code':'c','message':'m'},'id':null}");
        Arbitrary<String> splices = Arbitraries.of(
                "",
                "{",
                "}",
                "[",
                "]",
                ",",
                ":",
                "'",
                "\\",
                "\\ud800",
                "\0",
                "-",
                "0",
                "1e99999999999",
                "9".repeat(30),
                "null",
                "'id':1,",
                "'method':'tick',",
                "'result':[3],",
                "'params':[4],",
                "'error':1,",
                "[".repeat(300));
        return frames.flatMap(frame -> splices.list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .flatMap(pieces -> Arbitraries.longs().map(seed -> {
                    Random random = new Random(seed);
                    StringBuilder text = new StringBuilder(frame);
                    for (String piece : pieces) {
                        int at = random.nextInt(text.length() + 1);
                        text.replace(at, at + random.nextInt(2), piece);
                    }
                    return text.toString().replace('\'', '"');
                })));
    }
}
