package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.NEWER;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.UNROUTED;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.Revisions;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import dev.agentstore.runtime.testing.Waits;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HandshakeTest extends OverLoopback {
    @BothTransports
    void aServerThatAgreesButNamesAnUnknownRevisionIsRefused(String scheme) {
        server.on("open", request -> request.reply("{'version':'r9','connection':'c'}"));

        assertThatThrownBy(() -> connect(scheme)).hasMessageContaining("speaks revision r9");
    }

    @BothTransports
    void releasedRevisionsAreOfferedFirstAndNewestFirst(String scheme) {
        server.speak("r2");

        Session session = connect(scheme);

        assertThat(server.offeredRevisions()).containsExactly("r3", "r1", "r4", "r2");
        assertThat(server.seen("open").get(0).params()).isEqualTo(json("{'client':'test','version':'r3'}"));
        assertThat(server.seen("confirm")).hasSize(1);
        assertThat(session.revision()).isEqualTo("r2");
        assertThat(session.handshake(WRITE).get("version").asString()).isEqualTo("r2");
    }

    @BothTransports
    void aKnownRevisionSavesTheSearch(String scheme) {
        server.speak("r2");
        sessionOptions.revision("r2");

        connect(scheme);

        assertThat(server.offeredRevisions()).containsExactly("r2");
    }

    @BothTransports
    void defect20_anUnknownRevisionIsRefusedWithWhatToDo(String scheme) {
        server.speak("r9");

        ProtocolException error = failureOf(ProtocolException.class, () -> connect(scheme));

        assertThat(error.kind()).isEqualTo(Kind.VERSION_MISMATCH);
        assertThat(error).hasMessageContainingAll("r1 to r4", "Upgrade", "assumeRevision");
    }

    @Test
    void aStatedUnknownRevisionIsNamedInTheAdvice() {
        sessionOptions.revision("r9");

        assertThatThrownBy(() -> connect("ws")).hasMessageContaining("assumeRevision(\"r9\")");
        assertThat(server.offeredRevisions()).isEmpty();
    }

    @BothTransports
    void anAssumedRevisionIsSpokenAsTheNewest(String scheme) {
        server.speak("r9");
        sessionOptions.assumeRevision("r9");

        Session session = connect(scheme);

        assertThat(session.revision()).isEqualTo("r9");
        assertThat(session.call(NEWER, NONE)).isEqualTo(NONE);
    }

    @BothTransports
    void aMethodThatTheRevisionLacksFailsBeforeSending(String scheme) {
        server.speak("r1");
        Session session = connect(scheme);

        ProtocolException error = failureOf(ProtocolException.class, session.callAsync(NEWER, NONE));

        assertThat(error).hasMessage("item/newer needs revision r3 or later, but the server speaks r1");
        assertThat(server.seen(NEWER)).isEmpty();
        assertThat(session.supports(NEWER)).isFalse();
        assertThat(session.supports(READ)).isTrue();
        assertThat(session.supports(UNROUTED)).isEqualTo(scheme.equals("ws"));
    }

    @BothTransports
    void descriptorsFromAnotherSchemaShareTheSession(String scheme) {
        Revisions theirs = new Revisions(List.of("r0", "r3", "mine"), List.of());
        MethodDescriptor.Builder<JsonNode, Map<String, Long>> own = MethodDescriptor.builder(
                        theirs, "own/method", Codecs.JSON, Codecs.mapOf(Codecs.LONG))
                .route("POST", "/send", HttpRoute.Params.BODY);
        Session session = connect(scheme);

        assertThat(session.call(own.since("r3").build(), json("{'n':1}"))).containsEntry("n", 1L);
        assertThatThrownBy(() -> session.call(own.since("mine").build(), NONE))
                .hasMessageContaining("needs revision mine");
    }

    @BothTransports
    void defect22_connectingAgainOrAtOnceMakesOneHandshake(String scheme) {
        Session session = session(server.url(scheme));

        Stream.generate(() -> CompletableFuture.runAsync(session::connect, task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(Waits::resultOf);
        session.connect();

        assertThat(server.seen("open")).hasSize(1);
    }

    @BothTransports
    void defect22_aFailedHandshakeLeavesNothingOpenAndMayBeRepeated(String scheme) {
        server.once("confirm", request -> request.fail("policy_denied", false));
        Session session = session(server.url(scheme));

        assertThat(failureOf(AppServerException.class, session::connect).code()).isEqualTo("policy_denied");

        await("the socket closes", () -> server.connections().get(0).isClosed());
        assertThat(session.isReady()).isFalse();
        assertThatThrownBy(session::revision).isInstanceOf(IllegalStateException.class);
        session.connect();
        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
    }

    @BothTransports
    void anAnswerWithoutARevisionIsNotFromAnAppServer(String scheme) {
        server.on("open", request -> request.reply("{'connection':'c'}"));

        assertThatThrownBy(() -> connect(scheme)).hasMessageContaining("check that this is an App Server");
    }

    @Test
    void aSocketThatSpeaksAnotherProtocolPointsToThePath() {
        server.on("open", request -> request.frame("{'name':'ping'}"));

        assertThatThrownBy(() -> connect("ws")).hasMessageContaining("check the port and the path");
    }

    @BothTransports
    void closeEndsAHandshakeThatHangs(String scheme) {
        BlockingQueue<Seen> held = server.hold("open");
        Session session = session(server.url(scheme));
        CompletableFuture<Void> connecting =
                CompletableFuture.runAsync(session::connect, task -> new Thread(task).start());
        take(held);

        session.close();

        assertThat(failureOf(TransportException.class, connecting).phase()).isEqualTo(Phase.CLOSE);
    }
}
