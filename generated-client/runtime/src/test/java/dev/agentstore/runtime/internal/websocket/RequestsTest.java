package dev.agentstore.runtime.internal.websocket;

import static dev.agentstore.runtime.testing.Api.GET_ITEM;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SLOW;
import static dev.agentstore.runtime.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Calls;
import dev.agentstore.runtime.internal.call.Limits;
import dev.agentstore.runtime.internal.call.Timeouts;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import okhttp3.Request;
import okhttp3.WebSocket;
import okio.ByteString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** One socket's bookkeeping, with a send queue and a clock that the test sets. */
class RequestsTest {
    private static final Duration QUICK = Duration.ofMinutes(10);
    private static final Duration LONG = Duration.ofHours(1);
    private static final long BEAT = Duration.ofSeconds(15).toNanos();
    private static final Limits LIMITS = new Limits(1 << 20, 1 << 20, 10, 1);

    private final Socket socket = new Socket();
    private final Calls calls = new Calls(LIMITS, new Timeouts(QUICK, LONG));
    private final Requests requests = new Requests(socket);
    private final Heartbeat heartbeat = new Heartbeat(Duration.ofNanos(BEAT), "ping", new Inflow(LIMITS), requests);

    @AfterEach
    void endCalls() {
        calls.close();
    }

    private Call<?> send(MethodDescriptor<JsonNode, ?> method, String params) {
        Call<?> call = calls.start(method, json(params), "r1", Duration.ofSeconds(30));
        assertThat(requests.send(call)).isTrue();
        return call;
    }

    private Call<?> send(MethodDescriptor<JsonNode, ?> method) {
        return send(method, "{}");
    }

    private static ProtocolException stray(String message) {
        return new ProtocolException(ProtocolException.Kind.INVALID_MESSAGE, message);
    }

    @Test
    void aSmallCallNeverOvertakesALargeOneThatWaitsForRoom() {
        socket.queued = Limits.SEND_QUEUE_BYTES - 2_000;
        send(SLOW, "'" + "x".repeat(1_500) + "'");
        send(GET_ITEM).interrupt();
        send(READ);
        requests.check(System.nanoTime());

        assertThat(requests.sendNotification("note", "{}", 2)).isFalse();
        assertThat(socket.sent).isEmpty();

        socket.queued = 0;
        requests.check(System.nanoTime());
        assertThat(requests.sendNotification("note", "{}", 2)).isTrue();
        assertThat(socket.sent).containsExactly("1 item/test", "2 item/list", " note");
    }

    @Test
    void closingReturnsSentAndWaitingCallsOnceAndTakesNoMore() {
        Call<?> sent = send(READ);
        socket.queued = Limits.SEND_QUEUE_BYTES;
        Call<?> waiting = send(READ);

        assertThat(requests.close()).containsExactly(sent, waiting);
        assertThat(requests.close()).isEmpty();
        assertThat(requests.send(waiting)).isFalse();
        assertThat(waiting.isSent()).isFalse();
    }

    @Test
    void aRequestThatAFailedSocketRefusedWasNotSent() {
        socket.failed = true;

        assertThat(send(READ).isSent()).isFalse();
    }

    @Test
    void aReplyWithoutAnIdIsForTheOldestUnansweredRequest() {
        send(READ).interrupt();
        Call<?> second = send(GET_ITEM);

        assertThat(requests.claim(1)).as("an abandoned call is forgotten").isNull();
        assertThat(requests.resultCodec(Frame.NO_ID)).isSameAs(GET_ITEM.resultCodec());
        assertThat(requests.wasSent(Frame.NULL_ID)).isTrue();
        assertThat(requests.claim(Frame.NULL_ID)).isSameAs(second);
        assertThat(List.of(Frame.NULL_ID, 0L, 2L, 3L))
                .map(requests::wasSent)
                .containsExactly(false, false, true, false);
    }

    @Test
    void eachStrayMessageFailsOneCallButOnlyAfterItsGrace() {
        requests.suspect(stray("before any call"));
        List<Call<?>> sent = List.of(send(READ), send(READ), send(READ));
        long before = System.nanoTime();
        requests.suspect(stray("first"));
        requests.suspect(stray("second"));

        requests.check(before);
        assertThat(sent).noneMatch(Call::isDone);
        requests.check(System.nanoTime() + BEAT);
        assertThat(sent).map(Call::isDone).containsExactly(true, true, false);
        assertThatThrownBy(sent.get(1)::await).hasMessageEndingWith("second");

        requests.suspect(stray("third"));
        requests.close();
        assertThat(sent).allMatch(Call::isDone);
    }

    @Test
    void anIdleSocketIsProbedOnceAndIsDeadABeatLater() {
        long start = System.nanoTime();
        heartbeat.isDead(start);

        assertThat(heartbeat.isDead(start + BEAT - 1)).isFalse();
        assertThat(socket.sent).isEmpty();
        assertThat(heartbeat.isDead(start + BEAT)).isFalse();
        assertThat(heartbeat.isDead(start + 2 * BEAT - 1)).isFalse();
        assertThat(heartbeat.isDead(start + 2 * BEAT)).isTrue();
        assertThat(socket.sent).containsExactly("1 ping");
    }

    @Test
    void silenceIsExcusedForAsLongAsTheSlowestRequestMayTake() {
        long before = System.nanoTime();
        heartbeat.isDead(before - LONG.toNanos());
        send(SLOW).interrupt();
        send(READ);

        heartbeat.isDead(before + LONG.toNanos() - 1);
        assertThat(socket.sent).hasSize(2);
        heartbeat.isDead(System.nanoTime() + LONG.toNanos());
        assertThat(socket.sent).endsWith("3 ping");
    }

    @Test
    void theExcuseStartsAnewWithEachReplyAndEndsWithTheLast() {
        send(SLOW);
        requests.claim(1);
        assertThat(requests.excusedUntil(7)).isEqualTo(7);

        send(READ);
        long heard = System.nanoTime() + BEAT;
        assertThat(requests.excusedUntil(heard)).isEqualTo(heard + QUICK.toNanos());
    }

    private static final class Socket implements WebSocket {
        final List<String> sent = new ArrayList<>();
        long queued;
        boolean failed;

        @Override
        public long queueSize() {
            return queued;
        }

        @Override
        public boolean send(String text) {
            JsonNode message = json(text);
            return !failed
                    && sent.add(
                            message.path("id") + " " + message.path("method").stringValue());
        }

        @Override
        public boolean send(ByteString bytes) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Request request() {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean close(int code, String reason) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void cancel() {
            throw new UnsupportedOperationException();
        }
    }
}
