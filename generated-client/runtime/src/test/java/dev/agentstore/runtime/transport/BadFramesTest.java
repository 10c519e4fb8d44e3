package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.GET_ITEM;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.REVISIONS;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import okio.ByteString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class BadFramesTest extends OverLoopback {
    private static final JsonNode ID = json("{'id':'a'}");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'id':$id,'result':[1,|invalid_message|malformed JSON",
                "{'id':$id,'result':[1]} trailing|invalid_message|item/get result",
                "{'result':['one'],'id':$id}|invalid_message|at /0: expected an integer",
                "{'id':$id,'result':[1],'result':[2]}|invalid_message|duplicate key",
                "{'id':$id,'result':[1e999999999]}|invalid_message|64-bit integer",
                "{'id':$id}|invalid_message|neither a result nor an error",
                "{'id':$id,'error':'text'}|invalid_message|no code or no message",
                "{'id':$id,'error':{'code':-32601,'message':'plain JSON-RPC'}}|-32601|plain JSON-RPC",
                "{'error':{'code':'invalid_request','message':'bad envelope'},'id':null}|invalid_request|bad envelope"
            })
    void aBadReplyFailsItsOwnCallAndNoOther(String frame, String code, String message) {
        BlockingQueue<Seen> held = server.hold(GET_ITEM);
        Session session = connect("ws");
        List<CompletableFuture<List<Long>>> calls =
                Stream.generate(() -> session.callAsync(GET_ITEM, ID)).limit(3).toList();

        take(held).reply("[1]");
        take(held).frame(frame);
        take(held).reply("[3]");

        assertThat(failureOf(AgentStoreException.class, calls.get(1)))
                .hasMessageContaining(message)
                .matches(error -> error.code().equals(code));
        assertThat(List.of(resultOf(calls.get(0)), resultOf(calls.get(2)))).containsExactly(List.of(1L), List.of(3L));
    }

    @Test
    void defect21_repliesThatNameNoCallFailTheCallsLeftWithoutOne() {
        List<String> frames = List.of(
                "null",
                "not json",
                "[]",
                "",
                "{'result':[1",
                "{'id':99,'result':[1]}",
                "{'id':'3','result':[1]}",
                "{'id':99999999999999999999999,'result':[1]}",
                "{'id':null,'result':[1]}");
        BlockingQueue<Seen> held = server.hold(GET_ITEM);
        Session session = connect("ws");
        List<CompletableFuture<List<Long>>> calls = Stream.generate(() -> session.callAsync(GET_ITEM, ID))
                .limit(frames.size() + 1L)
                .toList();

        frames.forEach(frame -> take(held).frame(frame));
        take(held).socket().send(ByteString.encodeUtf8("{}"));

        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
        calls.forEach(call -> failureOf(ProtocolException.class, call));
        assertThat(failureOf(ProtocolException.class, calls.get(frames.size()))).hasMessageContaining("binary frame");
    }

    @Test
    void aStrayFrameDoesNotFailACallWhoseReplyFollows() {
        server.on(GET_ITEM, request -> {
            request.frame("stray");
            request.reply("[1]");
        });

        assertThat(connect("ws").call(GET_ITEM, ID)).containsExactly(1L);
    }

    @Test
    void defect21_aNullIdErrorForAnAbandonedCallSparesTheNext() {
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect("ws");
        session.callAsync(READ, NONE).cancel(false);
        CompletableFuture<JsonNode> next = session.callAsync(READ, NONE);

        take(held).frame("{'error':{'code':'invalid_request','message':'bad envelope'},'id':null}");
        take(held).reply("1");

        assertThat(resultOf(next).intValue()).isOne();
    }

    @Test
    void repliesOutOfOrderWithTheIdLastStillFindTheirTypes() {
        BlockingQueue<Seen> items = server.hold(GET_ITEM);
        server.on(READ, request -> request.frame("{'result':{'a':1},'error':null,'id':$id}"));
        Session session = connect("ws");
        CompletableFuture<List<Long>> earlier = session.callAsync(GET_ITEM, ID);

        assertThat(session.call(READ, NONE)).isEqualTo(json("{'a':1}"));
        take(items).frame("{'result':[1],'id':$id}");

        assertThat(resultOf(earlier)).containsExactly(1L);
    }

    @BothTransports
    void aCodecThatThrowsAnErrorFailsOnlyItsCall(String scheme) {
        Codec<Object> broken = new Codec<>() {
            @Override
            public Object read(JsonReader in) {
                throw new StackOverflowError();
            }

            @Override
            public void write(JsonWriter out, Object value) {}
        };
        Session session = connect(scheme);

        CompletableFuture<Object> call = session.callAsync(
                MethodDescriptor.builder(REVISIONS, "broken", Codecs.JSON, broken)
                        .route("POST", "/send", HttpRoute.Params.BODY)
                        .build(),
                NONE);

        assertThat(failureOf(AgentStoreException.class, call)).hasCauseInstanceOf(StackOverflowError.class);
        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
    }
}
