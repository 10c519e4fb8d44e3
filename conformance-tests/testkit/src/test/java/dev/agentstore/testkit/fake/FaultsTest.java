package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(FakeAppServerExtension.class)
class FaultsTest {
    private static int conversations(FakeAppServer server) {
        return new Web(server).shakeHands().get("/conversations").json().size();
    }

    @Test
    void aDropComesBeforeOrAfterTheWrite(FakeAppServer server) {
        server.on("conversation/create").times(2).dropBeforeExecuting();
        server.on("conversation/create").dropAfterExecuting();
        for (int written : new int[] {0, 2}) {
            assertThat(Wire.ready(server).exchange("conversation/create", "{}")).isEqualTo(Wire.CUT);
            Web web = new Web(server).shakeHands();
            assertThatThrownBy(() -> web.post("/conversations", "{}")).isInstanceOf(UncheckedIOException.class);
            assertThat(conversations(server)).isEqualTo(written);
        }
    }

    @Test
    void anUnansweredCallDoesNotHoldUpTheNext(FakeAppServer server) {
        server.on("skill/list").neverAnswer();
        Wire wire = Wire.ready(server);
        wire.send("skill/list", "{}");
        int next = wire.send("ping", "{}");
        assertThat(wire.nextFrame().get("id").asInt()).isEqualTo(next);
    }

    @Test
    void aSilentConnectionIsFoundOnlyByPings(FakeAppServer server) {
        Wire patient = Wire.ready(server);
        Wire pinging = new Wire(
                server,
                Wire.HTTP.newBuilder().pingInterval(Duration.ofMillis(500)).build());
        Wire.await(() -> server.openSockets() == 2);

        server.faults().goSilent();
        patient.send("skill/list", "{}");

        assertThat(pinging.nextFrame()).isEqualTo(Wire.CUT);
        assertThat(server.calls().count("skill/list")).isZero();
        assertThat(Wire.ready(server).errorCode("ping", "{}")).isEqualTo("no error");
    }

    @Test
    void lagLeavesNoGapAndAsksForAResync(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        String conversation = wire.conversation();
        server.faults().lag(4, 3);
        wire.say(conversation, "[deltas:6] [slow:0]", "k");

        List<JsonNode> events = wire.untilTurnEnds();
        assertThat(events.stream().filter(it -> Json.text(it, "event_type").equals("message.delta")))
                .extracting(it -> it.get("sequence") + ":"
                        + it.at("/payload/content").asString().strip())
                .containsExactly("4:1", "5:5", "6:6");
        assertThat(Json.texts(events.get(4), "conversation_ids")).containsExactly(conversation);
    }

    @Test
    void lagThatOutlastsTheEventsIsAnnouncedToo(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        server.faults().lag(0, 1000);
        wire.say(wire.conversation(), "hello", "k");
        assertThat(wire.eventsUntil("event_stream_lagged")).hasSize(1);
    }

    @Test
    void aNewLagAnnouncesTheUnfinishedOneFirst(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        String conversation = wire.conversation();
        server.faults().lag(0, 1000);
        server.pushConversationEvent(conversation, "turn.status", "{\"turn_id\":\"t\",\"status\":\"running\"}");
        server.faults().lag(0, 0);
        server.pushConversationEvent(conversation, "turn.status", "{\"turn_id\":\"t\",\"status\":\"completed\"}");

        assertThat(wire.eventsUntil("event_stream_lagged")).hasSize(1);
    }

    @Test
    void droppedAndExpiredSocketsAreCut(FakeAppServer server) {
        Wire dropped = Wire.ready(server);
        server.faults().dropConnections();
        assertThat(dropped.nextFrame()).isEqualTo(Wire.CUT);

        Wire expired = Wire.ready(server);
        server.faults().expireConnectionIds();
        assertThat(expired.exchange("ping", "{}")).isEqualTo(Wire.CUT);
    }

    @Test
    void aRestartKeepsThePortAndKeepsOrLosesTheState(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        wire.conversation();

        server.faults().stop();
        assertThat(wire.nextFrame()).isEqualTo(Wire.CUT);
        assertThatThrownBy(() -> conversations(server)).isInstanceOf(UncheckedIOException.class);

        server.faults().restart();
        assertThat(conversations(server)).isEqualTo(1);
        server.faults().restartEmpty();
        assertThat(conversations(server)).isZero();
    }

    @Test
    void aClientThatFallsFarBehindLosesEventsButNotItsSocket(FakeAppServer server) {
        Wire wire = Wire.ready(server);
        String conversation = wire.conversation();
        Gate gate = server.on("ping").hold();
        wire.send("ping", "{}");
        server.calls().await("ping", 1);
        String delta = Wire.json("{'message_id':'m','content':'%s','replace':false}");
        IntStream.range(0, 10_050)
                .forEach(
                        n -> server.pushConversationEvent(conversation, "message.delta", delta.replace("%s", "n" + n)));
        gate.release();

        wire.eventsUntil("event_stream_lagged");
        List<JsonNode> kept = wire.eventsUntil("n10049");
        assertThat(kept).hasSize(10_000);
        assertThat(kept.get(0).get("sequence").asInt()).isEqualTo(1);
    }

    @Test
    void aClosedServerStaysClosed(FakeAppServer server) {
        server.close();
        assertThatThrownBy(server.faults()::restart).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void closeEndsEveryThreadWhateverItIsWaitingFor() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Supplier<Stream<Thread>> own = () -> Thread.getAllStackTraces().keySet().stream()
                .filter(thread ->
                        !before.contains(thread) && thread.getName().matches(".*(MockWebServer|FakeAppServer).*"));
        try (FakeAppServer server = FakeAppServer.start()) {
            Wire wire = Wire.ready(server);
            wire.say(wire.conversation(), "[slow:600000]", "k");
            server.on("ping").hold();
            server.on("skill/list").delay(Duration.ofHours(1));
            wire.send("ping", "{}");
            Wire.ready(server).send("skill/list", "{}");
            Wire.ready(server).socket.close(1000, null);
            server.on("models/list").neverAnswer();
            Web web = new Web(server).shakeHands();
            CompletableFuture<Web.Reply> stalled = CompletableFuture.supplyAsync(() -> web.get("/models"));
            server.calls().await("models/list", 1);
            assertThat(stalled).isNotDone();
            server.calls().await("ping", 1);
            server.calls().await("skill/list", 1);
            assertThat(own.get()).isNotEmpty();
        }
        Wire.await(() -> own.get().findAny().isEmpty());
    }
}
