package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(FakeAppServerExtension.class)
class WebSocketHabitsTest {
    @Test
    void theHandshakeDemandsTheExactRevisionAndItsOrder(FakeAppServer server) {
        try (Wire wire = new Wire(server, Wire.HTTP)) {
            assertThat(wire.errorCode("ping", "{}")).isEqualTo("not_initialized");
            assertThat(wire.errorCode("initialized", "{}")).isEqualTo("not_initialized");
            assertThat(wire.exchange("initialize", Wire.hello("fp-1", "1")).toString())
                    .contains("protocol_version_unsupported", "fp-1\"")
                    .doesNotContain(server.revision());
            wire.shakeHands(server.revision(), "1");
            assertThat(wire.errorCode("initialize", Wire.hello(server.revision(), "1")))
                    .isEqualTo("conflict");
            assertThat(wire.errorCode("initialized", "{}")).isEqualTo("not_initialized");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not json",
                "[{'jsonrpc':'2.0','id':1,'method':'ping'}]",
                "{'id':1,'method':'ping'}",
                "{'jsonrpc':'2.0','id':1,'method':'ping','trace':1}"
            })
    void aBadEnvelopeIsAnsweredWithANullIdAndTheSocketStaysOpen(String frame, FakeAppServer server) {
        try (Wire wire = Wire.ready(server)) {
            wire.socket.send(Wire.json(frame));
            JsonNode reply = wire.nextFrame();
            assertThat(reply.get("id").isNull()).isTrue();
            assertThat(reply.at("/error/code").asString()).isEqualTo("invalid_request");
            assertThat(wire.call("ping", "null").has("principal_id")).isTrue();
        }
    }

    @Test
    void paramsAreCheckedAgainstTheSchema(FakeAppServer server) {
        try (Wire wire = Wire.ready(server)) {
            assertThat(wire.exchange("conversation/list", "{'limit':'many'}").toString())
                    .contains("invalid_request", "/limit");
            assertThat(wire.errorCode("conversation/list", "null")).isEqualTo("invalid_request");
            assertThat(wire.errorCode("skill/get", "{'skill_id':'cron','colour':1}"))
                    .isEqualTo("invalid_request");
            assertThat(wire.errorCode("install/run", "{'snapshot_id':'x','colour':1}"))
                    .isEqualTo("not_found");
            assertThat(wire.errorCode("no/such-method", "{}")).isEqualTo("invalid_request");
        }
    }

    @Test
    void aRequestWithoutAnIdIsCarriedOutInSilence(FakeAppServer server) {
        try (Wire wire = Wire.ready(server)) {
            wire.socket.send(Wire.json("{'jsonrpc':'2.0','method':'conversation/create','params':{}}"));
            assertThat(wire.call("conversation/list", "{}").size()).isEqualTo(1);
        }
    }

    @Test
    void aSlowRequestHoldsBackThatSocketsRepliesAndEvents(FakeAppServer server) {
        try (Wire slow = Wire.ready(server);
                Wire other = Wire.ready(server)) {
            String conversation = slow.conversation();
            other.call("conversation/subscribe", "{'conversation_id':'%s'}", conversation);
            Gate gate = server.on("skill/list").hold();
            int held = slow.send("skill/list", "{}");
            slow.send("ping", "{}");
            server.calls().await("skill/list", 1);

            other.say(conversation, "hello", "k");
            other.untilTurnEnds();
            assertThat(server.calls().count("ping")).isZero();
            gate.release();

            assertThat(slow.nextFrame().path("id").asInt()).isEqualTo(held);
            assertThat(slow.nextFrame().at("/params/event_type").asString()).isEqualTo("message.created");
        }
    }

    @Test
    void aCloseFrameIsNotAnsweredAndEndsTheSubscriptions(FakeAppServer server) {
        try (Wire wire = Wire.ready(server)) {
            wire.conversation();
            assertThat(server.subscriptions()).isEqualTo(1);
            wire.socket.close(1000, null);
            assertThat(wire.nextFrame()).isEqualTo(Wire.CUT);
            Wire.await(() -> server.openSockets() == 0);
            assertThat(server.subscriptions()).isZero();
        }
    }
}
