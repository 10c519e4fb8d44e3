package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionListener;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.Heard;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import dev.agentstore.runtime.testing.Waits;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import mockwebserver3.MockResponse;
import okio.Buffer;
import okio.ByteString;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The default limits at full size. The build runs this module's tests in a heap of 256 MiB. */
class LimitsTest extends OverLoopback {
    private static final int MIB = 1 << 20;

    @BothTransports
    void anOversizeRequestIsRefusedBeforeSending(String scheme) {
        server.on(WRITE, request -> request.reply("{}"));
        Session session = connect(scheme);
        int longestText = 10 * MIB - "{'text':''}".length();

        assertLimit(session.callAsync(WRITE, text(longestText + 1)), "maxRequestBytes");

        assertThat(session.call(WRITE, text(longestText))).isEqualTo(NONE);
        assertThat(server.seen(WRITE)).hasSize(1);
    }

    @Test
    void requestsThatOverfillTheSendQueueWaitTheirTurnUpToALimit() {
        CountDownLatch reading = new CountDownLatch(1);
        server.on(READ, request -> {
            await(reading);
            request.reply("{}");
        });
        server.on(WRITE, request -> request.reply(request.id()));
        Session session = connect("ws");
        CompletableFuture<JsonNode> blocker = session.callAsync(READ, NONE);
        JsonNode large = text(4 * MIB);
        List<CompletableFuture<JsonNode>> writes =
                Stream.generate(() -> session.callAsync(WRITE, large)).limit(15).toList();

        assertLimit(session.callAsync(WRITE, large), "bytes of params");
        writes.subList(7, 15).forEach(write -> write.cancel(false));
        reading.countDown();

        resultOf(blocker);
        assertThat(writes.subList(0, 7))
                .extracting(write -> resultOf(write).longValue())
                .isSorted();
        session.call(READ, NONE);
        assertThat(server.seen(WRITE)).hasSize(7);
    }

    @BothTransports
    void anOversizeReplyFailsOnlyItsCall(String scheme) {
        transportOptions.maxReplyBytes(1000);
        server.once(READ, request -> request.reply("'" + "周".repeat(400) + "'"));
        Session session = connect(scheme);

        assertLimit(session.callAsync(READ, NONE), "maxReplyBytes");

        assertThat(session.call(WRITE, text(900))).isEqualTo(text(900));
    }

    @Test
    void aReplyJustUnderTheHardCapStillFitsTheHeapAndSparesTheSocket() throws IOException {
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect("ws");
        CompletableFuture<JsonNode> call = session.callAsync(READ, NONE);

        writeReplyFrame(take(held).id(), 24);

        assertLimit(call, "maxReplyBytes");
        assertThat(session.call(WRITE, NONE)).isEqualTo(NONE);
    }

    @Test
    void aReplyLargerThanTheHeapIsCutOff() {
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect("ws");
        CompletableFuture<JsonNode> culprit = session.callAsync(READ, NONE);
        CompletableFuture<JsonNode> behind = session.callAsync(READ, NONE);
        long id = take(held).id();

        assertThatThrownBy(() -> writeReplyFrame(id, 1024)).isInstanceOf(IOException.class);

        assertLimit(culprit, "maxReplyBytes");
        assertThat(failureOf(TransportException.class, behind).retryable()).isTrue();
    }

    @Test
    void aSmallBodyThatInflatesPastTheLimitIsCutOff() throws IOException {
        Buffer packed = new Buffer();
        try (OutputStream gzip = new GZIPOutputStream(packed.outputStream())) {
            byte[] spaces = " ".repeat(MIB).getBytes(UTF_8);
            for (int i = 0; i < 20; i++) {
                gzip.write(spaces);
            }
        }
        server.once(
                READ,
                request -> request.response()
                        .complete(new MockResponse.Builder()
                                .setHeader("Content-Encoding", "gzip")
                                .body(packed)
                                .build()));

        assertLimit(connect("http").callAsync(READ, NONE), "maxReplyBytes");
    }

    @BothTransports
    void deepNestingFailsOnlyItsCall(String scheme) {
        server.once(READ, request -> request.reply("[".repeat(100_000) + "]".repeat(100_000)));
        Session session = connect(scheme);

        assertLimit(session.callAsync(READ, NONE), "256");

        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
    }

    @BothTransports
    void aCallPastThePendingLimitIsRefusedAndTheOthersGoOn(String scheme) {
        transportOptions.maxPendingCalls(2);
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect(scheme);
        List<CompletableFuture<JsonNode>> admitted =
                List.of(session.callAsync(READ, NONE), session.callAsync(READ, NONE));

        assertLimit(session.callAsync(WRITE, NONE), "maxPendingCalls");

        admitted.forEach(call -> take(held).reply("1"));
        admitted.forEach(Waits::resultOf);
        assertThat(session.call(WRITE, NONE)).isEqualTo(NONE);
    }

    @Test
    void largeEventsForABlockedListenerCostBoundedMemory() {
        Session session = connect("ws");
        CountDownLatch resume = new CountDownLatch(1);
        AtomicLong delivered = new AtomicLong();
        AtomicLong lost = new AtomicLong();
        session.listen(new SessionListener() {
            @Override
            public void onNotifications(List<Notification> notifications) {
                await(resume);
                delivered.addAndGet(notifications.size());
            }

            @Override
            public void onOverflow(long dropped) {
                lost.addAndGet(dropped);
            }
        });
        String event = "{'method':'large','params':" + text(MIB) + "}";

        for (int i = 0; i < 60; i++) {
            server.push(event);
            session.call(READ, NONE);
        }
        resume.countDown();

        await("every event is accounted for", () -> delivered.get() + lost.get() == 60);
        assertThat(lost.get()).isPositive();
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> transportOptions.maxRequestBytes(16 * MIB))
                .hasMessageStartingWith("maxRequestBytes must be at most");
        assertThatThrownBy(() -> transportOptions.slowLanes(-1)).hasMessageStartingWith("slowLanes must be at least 0");
        assertThatThrownBy(() -> transportOptions.requestTimeout(Duration.ZERO))
                .hasMessageStartingWith("requestTimeout must be positive");
    }

    @Test
    void anHttpReplyOfExactlyTheLimitIsTaken() {
        transportOptions.maxReplyBytes(1000);

        assertThat(connect("http").call(WRITE, text(989)).toString()).hasSize(1000);
    }

    @Test
    void binaryFramesAreReportedAndDoNotAddUpToAnOversizeMessage() {
        transportOptions.maxReplyBytes(1000);
        Heard heard = listenTo(connect("ws"));

        for (int i = 0; i < 5; i++) {
            server.sockets().get(0).send(ByteString.of(new byte[30_000]));
            assertThat(heard.next()).isEqualTo("dropped 1");
        }
    }

    /** OkHttp sends no message this large, so the frame goes straight onto the connection. Its text is not Latin-1. */
    private void writeReplyFrame(long id, int mebibytes) throws IOException {
        byte[] head = ("{\"id\":" + id + ",\"result\":\"周").getBytes(UTF_8);
        byte[] chunk = "x".repeat(MIB).getBytes(UTF_8);
        DataOutputStream out = new DataOutputStream(server.connections().get(0).getOutputStream());
        out.write(new byte[] {(byte) 0x81, 127});
        out.writeLong(head.length + (long) mebibytes * MIB + 2);
        out.write(head);
        for (int i = 0; i < mebibytes; i++) {
            out.write(chunk);
        }
        out.writeBytes("\"}");
    }

    private static void assertLimit(CompletableFuture<?> call, String name) {
        ProtocolException error = failureOf(ProtocolException.class, call);
        assertThat(error).hasMessageContaining(name);
        assertThat(error.kind()).isEqualTo(Kind.LIMIT_EXCEEDED);
    }
}
