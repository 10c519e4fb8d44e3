package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SLOW;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.testing.Heard;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import dev.agentstore.runtime.testing.Waits;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import okhttp3.WebSocket;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SlowLanesTest extends OverLoopback {
    private final BlockingQueue<Seen> slow = server.hold(SLOW);

    @Test
    void quickCallsAndEventsFlowWhileTheServerIsBusyWithASlowCall() {
        CountDownLatch finished = new CountDownLatch(1);
        server.on(SLOW, request -> {
            slow.add(request);
            await(finished);
            request.reply("1");
        });
        Session session = connect("ws");
        Heard heard = listenTo(session);
        CompletableFuture<JsonNode> pending = session.callAsync(SLOW, NONE);
        take(slow);

        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
        server.tick(1);
        assertThat(heard.next()).isEqualTo("tick [1]");

        assertThat(pending).isNotDone();
        finished.countDown();
        assertThat(resultOf(pending).intValue()).isOne();
    }

    @Test
    void lanesAreBoundedReusedAndOpenedWithTheTokenAndTheRevision() {
        server.speak("r1");
        server.requireToken("secret");
        transportOptions.token("secret").slowLanes(2);
        Session session = connect("ws");

        List<CompletableFuture<JsonNode>> calls =
                Stream.generate(() -> session.callAsync(SLOW, NONE)).limit(4).toList();
        for (int round = 0; round < 2; round++) {
            List<Seen> together = List.of(take(slow), take(slow));
            assertThat(together.get(0).socket()).isNotSameAs(together.get(1).socket());
            together.forEach(request -> request.reply("1"));
        }

        calls.forEach(Waits::resultOf);
        assertThat(server.offeredRevisions()).containsExactly("r3", "r1", "r1", "r1");
        session.close();
        await("every socket closes", () -> server.sockets().isEmpty());
    }

    @Test
    void aLaneWhoseCallWasAbandonedIsReplaced() {
        transportOptions.slowLanes(1);
        Session session = connect("ws");
        CompletableFuture<JsonNode> abandoned = session.callAsync(SLOW, NONE);
        WebSocket first = take(slow).socket();

        abandoned.cancel(false);
        CompletableFuture<JsonNode> next = session.callAsync(SLOW, NONE);

        Seen request = take(slow);
        assertThat(request.socket()).isNotSameAs(first);
        request.reply("1");
        assertThat(resultOf(next).intValue()).isOne();
    }

    @Test
    void aCallThatEndsWhileItWaitsForALaneIsNeverSentAndNotKept() {
        transportOptions.slowLanes(1);
        Session session = connect("ws");
        CompletableFuture<JsonNode> first = session.callAsync(SLOW, NONE);
        Seen running = take(slow);
        JsonNode large = text(8 << 20);

        // Together they are larger than the heap.
        IntStream.range(0, 40).forEach(i -> session.callAsync(SLOW, large).cancel(false));
        CompletableFuture<JsonNode> last = session.callAsync(SLOW, NONE);
        running.reply("1");
        take(slow).reply("2");

        assertThat(List.of(resultOf(first).intValue(), resultOf(last).intValue()))
                .containsExactly(1, 2);
        assertThat(server.seen(SLOW)).hasSize(2);
    }

    @Test
    void losingALaneFailsItsCallAndNothingElseAndItsNotificationsAreIgnored() {
        Session session = connect("ws");
        Heard heard = listenTo(session);
        CompletableFuture<JsonNode> pending = session.callAsync(SLOW, NONE);
        Seen request = take(slow);

        request.frame("{'method':'tick','params':[1]}");
        request.socket().close(1001, null);

        assertThat(failureOf(TransportException.class, pending).outcomeUnknown())
                .isTrue();
        server.tick(2);
        assertThat(heard.next()).isEqualTo("tick [2]");
    }

    @Test
    void aSlowCallFinishesAlthoughTheMainSocketIsLost() {
        Session session = connect("ws");
        Heard heard = listenTo(session);
        CompletableFuture<JsonNode> pending = session.callAsync(SLOW, NONE);
        Seen request = take(slow);

        server.sockets().get(0).close(1001, null);
        assertThat(heard.next()).isEqualTo("lost");
        request.reply("1");

        assertThat(resultOf(pending).intValue()).isOne();
        await("the lane closes", () -> server.sockets().isEmpty());
    }

    @Test
    void theMainSocketIsUsedIfNoLaneCanBeOpened() {
        Session session = connect("ws");
        server.answerEverythingWith(new MockResponse.Builder().code(503).build());

        CompletableFuture<JsonNode> pending = session.callAsync(SLOW, NONE);
        take(slow).reply("1");

        assertThat(resultOf(pending).intValue()).isOne();
        assertThat(server.sockets()).hasSize(1);
    }
}
