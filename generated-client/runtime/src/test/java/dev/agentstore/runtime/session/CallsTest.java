package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.GET_ITEM;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SLOW;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import java.net.Socket;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

class CallsTest extends OverLoopback {
    @BothTransports
    void callsGiveTypedResultsBlockingAndAsync(String scheme) {
        server.on(GET_ITEM, request -> request.reply("[1,2]"));
        Session session = connect(scheme);

        assertThat(session.call(GET_ITEM, json("{'id':'a'}"))).containsExactly(1L, 2L);
        assertThat(resultOf(session.callAsync(WRITE, json("{'name':'周报 😀'}")))).isEqualTo(json("{'name':'周报 😀'}"));
    }

    @BothTransports
    void aServerErrorKeepsItsFieldsAndGetsTheCallersStack(String scheme) {
        server.on(WRITE, request -> request.fail("conflict", false));
        Session session = connect(scheme);

        AppServerException error = failureOf(AppServerException.class, () -> session.call(WRITE, NONE));

        assertThat(AgentStoreException.formatError(error)).isEqualTo("conflict: no");
        assertThat(error.details()).isEqualTo(json("{'why':1}"));
        assertThat(error.retryable()).isFalse();
        assertThat(error.outcomeUnknown()).isFalse();
        assertThat(error.requestId()).isEqualTo(scheme.equals("ws") ? "3" : null);
        assertThat(error).hasStackTraceContaining("CallsTest");
    }

    @BothTransports
    void manyCallsInFlightEachGetTheirOwnReply(String scheme) {
        Session session = connect(scheme);

        List<CompletableFuture<JsonNode>> replies = IntStream.range(0, 300)
                .mapToObj(i -> session.callAsync(WRITE, json("{'n':" + i + "}")))
                .toList();

        assertThat(replies.stream().map(reply -> resultOf(reply).get("n").intValue()))
                .isEqualTo(IntStream.range(0, 300).boxed().toList());
    }

    @BothTransports
    void defect19_aTimeoutMeansTheSameOnBothTransports(String scheme) {
        server.hold(READ);
        Caller hasty = connect(scheme).withTimeout(SHORT);

        RequestTimeoutException blocking = failureOf(RequestTimeoutException.class, () -> hasty.call(READ, NONE));
        RequestTimeoutException async = failureOf(RequestTimeoutException.class, hasty.callAsync(READ, NONE));

        assertThat(List.of(blocking, async)).allSatisfy(error -> {
            assertThat(error.retryable()).isTrue();
            assertThat(error.method()).isEqualTo("item/list");
            assertThat(error.timeout()).isEqualTo(SHORT);
        });
    }

    @BothTransports
    void defect18_aWriteThatTimesOutIsNotRetryable(String scheme) {
        server.hold(WRITE);
        Caller hasty = connect(scheme).withTimeout(Duration.ofMillis(700));

        RequestTimeoutException error = failureOf(RequestTimeoutException.class, () -> hasty.call(WRITE, NONE));

        assertThat(error.retryable()).isFalse();
        assertThat(error.outcomeUnknown()).isTrue();
    }

    @BothTransports
    void defect23_slowMethodsHaveTheirOwnTimeout(String scheme) {
        sessionOptions.slowRequestTimeout(SHORT);
        server.hold(SLOW);
        BlockingQueue<Seen> reads = server.hold(READ);
        Session session = connect(scheme);
        CompletableFuture<JsonNode> quick = session.callAsync(READ, NONE);

        assertThat(failureOf(RequestTimeoutException.class, session.callAsync(SLOW, NONE))
                        .timeout())
                .isEqualTo(SHORT);
        take(reads).reply("1");
        assertThat(resultOf(quick).intValue()).isOne();
    }

    @BothTransports
    void cancellingAFutureFreesItsPlace(String scheme) {
        transportOptions.maxPendingCalls(1);
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect(scheme);
        CompletableFuture<JsonNode> abandoned = session.callAsync(READ, NONE);
        Seen request = take(held);

        abandoned.cancel(false);
        request.reply("'late'");

        assertThat(session.call(WRITE, json("{'a':1}"))).isEqualTo(json("{'a':1}"));
    }

    @BothTransports
    void interruptingABlockingCallEndsItAndKeepsTheFlag(String scheme) {
        transportOptions.maxPendingCalls(1);
        BlockingQueue<Seen> held = server.hold(WRITE);
        Session session = connect(scheme);
        CompletableFuture<TransportException> failure = new CompletableFuture<>();
        AtomicBoolean flag = new AtomicBoolean();
        Thread caller = new Thread(() -> {
            try {
                session.call(WRITE, NONE);
            } catch (TransportException e) {
                flag.set(Thread.currentThread().isInterrupted());
                failure.complete(e);
            }
        });
        caller.start();
        take(held);

        caller.interrupt();

        assertThat(resultOf(failure))
                .hasCauseInstanceOf(InterruptedException.class)
                .matches(AgentStoreException::outcomeUnknown);
        assertThat(flag).isTrue();
        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
    }

    @BothTransports
    void aThreadThatIsAlreadyInterruptedSendsNothing(String scheme) {
        Session session = connect(scheme);

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> session.call(WRITE, NONE)).hasMessageContaining("was not sent");

        assertThat(Thread.interrupted()).isTrue();
        session.call(READ, NONE);
        assertThat(server.seen(WRITE)).isEmpty();
    }

    @BothTransports
    void continuationsMayBlockOnOtherFutures(String scheme) {
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect(scheme);
        CountDownLatch allBlocked = new CountDownLatch(20);
        List<CompletableFuture<JsonNode>> chains = Stream.generate(() -> session.callAsync(READ, NONE)
                        .thenApply(first -> {
                            allBlocked.countDown();
                            await(allBlocked);
                            return session.callAsync(WRITE, session.call(WRITE, json("{'a':1}")))
                                    .join();
                        }))
                .limit(20)
                .toList();

        chains.forEach(chain -> take(held).reply("{}"));

        assertThat(chains).allSatisfy(chain -> assertThat(resultOf(chain)).isEqualTo(json("{'a':1}")));
    }

    @BothTransports
    void defect21_anAsyncCallWithoutAConnectionFailsThroughItsFuture(String scheme) {
        CompletableFuture<JsonNode> future = session(server.url(scheme)).callAsync(WRITE, NONE);

        assertThat(failureOf(TransportException.class, future))
                .hasMessageContaining("call connect() first")
                .matches(AgentStoreException::retryable);
    }

    @BothTransports
    void defect21_aResultOfTheWrongTypeNamesTheMethodAndThePath(String scheme) {
        server.on(GET_ITEM, request -> request.reply("[1,'two']"));
        Session session = connect(scheme);

        ProtocolException error = failureOf(ProtocolException.class, () -> session.call(GET_ITEM, json("{'id':'a'}")));

        assertThat(error).hasMessage("item/get result: at /1: expected an integer but found a string");
        assertThat(error.path()).isEqualTo("/1");
    }

    @BothTransports
    void closeFailsCallsInFlightAndIsFinal(String scheme) {
        BlockingQueue<Seen> held = server.hold(READ);
        Session session = connect(scheme);
        CompletableFuture<JsonNode> pending = session.callAsync(READ, NONE);
        take(held);

        session.close();
        session.close();

        TransportException error = failureOf(TransportException.class, pending);
        assertThat(error.phase()).isEqualTo(Phase.CLOSE);
        assertThat(error.retryable()).isFalse();
        assertThat(session.isReady()).isFalse();
        assertThatThrownBy(session::connect).hasMessageContaining("closed");
        assertThatThrownBy(() -> session.call(READ, NONE)).hasMessageContaining("closed");
        assertThat(listenTo(session).next()).isEqualTo("closed");
    }

    @BothTransports
    void threadsAreDaemonsAndNoneOutlivesClose(String scheme) {
        Set<Thread> before = clientThreads();
        Session session = connect(scheme);
        listenTo(session);
        resultOf(session.callAsync(SLOW, NONE));
        Set<Thread> ours = clientThreads();
        ours.removeAll(before);
        assertThat(ours).isNotEmpty().allMatch(Thread::isDaemon);

        session.close();

        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        await("the threads end", () -> before.containsAll(clientThreads()));
        assertThat(System.nanoTime() - deadline)
                .as("sooner than idle threads end anyway")
                .isNegative();
        await("the sockets close", () -> server.connections().stream().allMatch(Socket::isClosed));
    }

    private static Set<Thread> clientThreads() {
        Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
        threads.removeIf(thread -> !thread.getName().matches("agent-store-.*|OkHttp http://.*"));
        return threads;
    }
}
