package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.Revisions;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(FakeAppServerExtension.class)
class ScriptsTest {
    private FakeAppServer server;
    private Wire wire;

    @BeforeEach
    void connect(FakeAppServer fake) {
        server = fake;
        wire = Wire.ready(server);
    }

    @Test
    void countedScriptsComeFirstAndInOrder() {
        server.on("skill/list").replyJson("[]");
        server.on("skill/list").times(2).fail("internal_error", "later");
        server.on("skill/list").once().fail("brand_new", "unknown to the schema");

        assertThat(Stream.generate(() -> wire.errorCode("skill/list", "{}")).limit(3))
                .containsExactly("internal_error", "internal_error", "brand_new");
        assertThat(wire.call("skill/list", "{}").size()).isZero();
        server.clearScripts();
        assertThat(wire.call("skill/list", "{}").size()).isPositive();
    }

    @Test
    void anErrorTakesWhatIsNotStatedFromTheSchema() {
        Web web = new Web(server).shakeHands();
        server.on("skill/list").once().fail("internal_error", "usual");
        server.on("skill/list")
                .fail(new FakeError("workspace_denied", "no")
                        .withRetryable(true)
                        .withHttpStatus(503)
                        .withDetails("{\"a\":1}"));

        assertThat(List.of(web.get("/skills"), web.get("/skills")))
                .extracting(reply -> reply.summary() + " " + reply.json().get("retryable") + " "
                        + reply.json().get("details"))
                .containsExactly("500 internal_error true {}", "503 workspace_denied true {\"a\":1}");
    }

    @Test
    void aMistakenScriptIsRefusedWhereItIsWritten() {
        assertThatThrownBy(() -> server.on("skill/lists")).hasMessageContaining("no method skill/lists");
        assertThatThrownBy(() -> server.on("skill/list").replyJson("[{}]")).hasMessageContainingAll("skill/list", "/0");
        assertThatThrownBy(() -> server.push("conversation/event", "{}")).hasMessageContaining("conversation/event");
        assertThatThrownBy(() -> server.pushConversationEvent("c", "message.delta", "{}"))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void anUncheckedReplyGoesOutAsItIs() {
        server.on("skill/list").replyUnchecked("42");
        assertThat(wire.call("skill/list", "{}").asInt()).isEqualTo(42);
    }

    @Test
    void aTypedAnswerSeesTheParams() {
        MethodDescriptor<JsonNode, JsonNode> revoke = MethodDescriptor.builder(
                        new Revisions(List.of(), List.of()), "workspace/revoke", Codecs.JSON, Codecs.JSON)
                .build();
        server.on(revoke).answer(params -> {
            assertThat(Json.text(params, "workspace_id")).isEqualTo("w");
            return Json.object("workspace_id", "w", "revoked", true);
        });

        assertThat(wire.call("workspace/revoke", "{'workspace_id':'w'}")
                        .get("revoked")
                        .asBoolean())
                .isTrue();
        assertThat(wire.exchange("workspace/revoke", "{'workspace_id':'other'}").toString())
                .contains("internal_error", "other");
        assertThat(server.calls().paramsOf(revoke))
                .extracting(params -> Json.text(params, "workspace_id"))
                .containsExactly("w", "other");
    }

    @Test
    void aScriptedHandshakeStillOpensTheConnection() {
        server.on("initialized").replyJson("{\"ok\":false}");
        try (Wire second = Wire.ready(server)) {
            assertThat(second.errorCode("ping", "{}")).isEqualTo("no error");
        }
    }

    @Test
    void aDelayHoldsTheReplyBack() {
        server.on("ping").delay(Duration.ofMillis(100));
        long start = System.nanoTime();
        wire.call("ping", "{}");
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }

    @Test
    void pushedEventsAreNumberedAndRawFramesAreNot() {
        String conversation = wire.conversation();
        wire.say(conversation, "[say:a]", "k");
        int inTurn = wire.untilTurnEnds().size();

        server.pushConversationEvent(
                conversation, "message.delta", Wire.json("{'message_id':'m','content':'b','replace':true}"));
        server.push("from/the-future", "{}");
        server.pushFrame("garbage");

        assertThat(wire.nextFrame().at("/params/sequence").asInt()).isEqualTo(inTurn + 1);
        assertThat(wire.nextFrame().get("method").asString()).isEqualTo("from/the-future");
        assertThat(wire.nextFrame().asString()).isEqualTo("garbage");
    }

    @Test
    void theLogKeepsTheLatestCallsAndCountsThemAll() {
        CallLog log = new CallLog();
        IntStream.range(0, 25_000).forEach(n -> log.add(new RecordedCall("ping", Json.NULL, false, "c" + n), 50));
        assertThat(log.count("ping")).isEqualTo(25_000);
        assertThat(log.all())
                .hasSize(10_000)
                .last()
                .extracting(RecordedCall::connectionId)
                .isEqualTo("c24999");

        IntStream.range(0, 5).forEach(n -> log.add(new RecordedCall("big", Json.NULL, false, "c"), 7_000_000));
        assertThat(log.all()).hasSize(2);
    }
}
