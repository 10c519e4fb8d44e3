package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.protocol.AppServerAsyncStubs;
import dev.agentstore.protocol.AppServerStubs;
import dev.agentstore.protocol.model.ConnectorProbeResult;
import dev.agentstore.protocol.model.RunCancelParams;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.retry.Retry;
import dev.agentstore.runtime.retry.RetryPolicy;
import dev.agentstore.runtime.session.CallInterceptor;
import dev.agentstore.suite.fault.Step.Kind;
import dev.agentstore.suite.fault.Step.Style;
import dev.agentstore.testkit.fake.CallLog;
import dev.agentstore.testkit.fake.RecordedCall;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Makes a schedule's calls, each with an id of its own, and holds them to what was promised. */
final class Calls {
    private static final RetryPolicy QUICK_RETRY =
            RetryPolicy.builder().maxAttempts(4).baseDelay(Duration.ofMillis(5)).build();

    private record Made(Step.Call call, String id, CompletableFuture<?> end) {}

    private final List<Made> made = new ArrayList<>();
    private final Queue<AtomicInteger> endsOfEachAttempt = new ConcurrentLinkedQueue<>();
    private Runnable cancelLatest = () -> {};
    private Runnable interruptLatest = () -> {};

    /** Sees every attempt, those of retries and subscriptions too. */
    CallInterceptor interceptor() {
        return call -> {
            AtomicInteger ends = new AtomicInteger();
            endsOfEachAttempt.add(ends);
            return outcome -> ends.incrementAndGet();
        };
    }

    /** Returns the call's id. */
    String start(AppServerStubs stubs, Step.Call call) {
        String id = UUID.randomUUID().toString();
        Supplier<?> attempt = () -> blocking(stubs, call, id);
        CompletableFuture<?> end = switch (call.style()) {
            case ASYNC -> cancellable(async(stubs.async(), call, id));
            case BLOCKING -> interruptible(attempt);
            case RETRIED, RETRIED_WITH_FRESH_KEYS -> interruptible(() -> Retry.withRetry(QUICK_RETRY, attempt));
        };
        made.add(new Made(call, id, end));
        return id;
    }

    void cancelLatest() {
        cancelLatest.run();
    }

    void interruptLatest() {
        interruptLatest.run();
    }

    /** Called while the faults still last, so that for a call that is never answered only its deadline can help. */
    void checkEachEndsWithItsOwnReply(Duration patience, Tally tally) {
        for (Made call : made) {
            Await.until(
                    patience, () -> assertThat(call.end()).as("%s ends", call).isDone());
            Throwable failure = failureOf(call);
            if (failure == null) {
                Object reply = call.end().join();
                assertThat(reply instanceof RunView run ? run.runId() : ((ConnectorProbeResult) reply).connectorId())
                        .as("the own reply of %s", call)
                        .isEqualTo(call.id());
            } else {
                assertThat(failure).isInstanceOfAny(AgentStoreException.class, CancellationException.class);
            }
            tally.add(
                    "calls: "
                            + (failure == null ? "answered" : failure.getClass().getSimpleName()),
                    1);
        }
    }

    void checkEachEndedOnce(Duration patience) {
        Await.until(
                patience,
                () -> assertThat(endsOfEachAttempt).as("ends of each call").allMatch(n -> n.get() == 1));
    }

    void checkNoWriteRanTwice(CallLog log, Tally tally) {
        List<RecordedCall> all = log.all();
        for (Made call : made) {
            Kind kind = call.call().kind();
            List<RecordedCall> arrivals = all.stream()
                    .filter(it -> it.params().path(kind.idMember).asString("").equals(call.id()))
                    .toList();
            if (kind == Kind.KEYED) {
                // The server carries out a write once for each key.
                assertThat(arrivals.stream()
                                .map(it -> it.params().path("idempotency_key"))
                                .distinct())
                        .as("keys of %s", call)
                        .hasSizeLessThan(2);
                tally.add("keyed writes resent", arrivals.size() > 1 ? 1 : 0);
            } else if (kind != Kind.READ) {
                assertThat(arrivals).as("arrivals of %s", call).hasSizeLessThan(2);
                if (failureOf(call) instanceof AgentStoreException e && !(e instanceof AppServerException)) {
                    assertThat(arrivals.isEmpty() || e.outcomeUnknown())
                            .as("%s arrived, so its error admits that it may have run: %s", call, e)
                            .isTrue();
                    tally.add("unkeyed writes that arrived and failed", arrivals.size());
                }
            }
        }
    }

    private static Throwable failureOf(Made call) {
        return call.end().handle((reply, failure) -> failure).join();
    }

    private static Object blocking(AppServerStubs stubs, Step.Call call, String id) {
        return switch (call.kind()) {
            case READ -> stubs.runs().result(id);
            case KEYED -> stubs.runs().cancel(keyed(call, id));
            case UNSAFE -> stubs.runs().steer(id, "left", 1);
            case SLOW -> stubs.connectors().test(id);
        };
    }

    private static CompletableFuture<?> async(AppServerAsyncStubs stubs, Step.Call call, String id) {
        return switch (call.kind()) {
            case READ -> stubs.runs().result(id);
            case KEYED -> stubs.runs().cancel(keyed(call, id));
            case UNSAFE -> stubs.runs().steer(id, "left", 1);
            case SLOW -> stubs.connectors().test(id);
        };
    }

    private static RunCancelParams keyed(Step.Call call, String id) {
        String key = call.style() == Style.RETRIED_WITH_FRESH_KEYS
                ? UUID.randomUUID().toString()
                : id;
        return RunCancelParams.builder()
                .runId(id)
                .expectedVersion(1)
                .idempotencyKey(key)
                .build();
    }

    private CompletableFuture<?> cancellable(CompletableFuture<?> future) {
        cancelLatest = () -> future.cancel(true);
        return future;
    }

    private CompletableFuture<?> interruptible(Supplier<?> work) {
        CompletableFuture<Object> end = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            try {
                end.complete(work.get());
            } catch (RuntimeException | Error e) {
                end.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
        interruptLatest = thread::interrupt;
        return end;
    }
}
