package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.Replay;
import dev.agentstore.runtime.protocol.Revisions;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One connection's calls in flight, and the threads that serve them. */
public final class Calls {
    private final Limits limits;
    private final Workers workers = new Workers();
    private final Watchdog watchdog = new Watchdog(workers);
    private final Completions completions = new Completions(workers, watchdog);
    private final AtomicInteger pending = new AtomicInteger();
    private final AtomicLong pendingBytes = new AtomicLong();

    private volatile Timeouts usualTimeouts;

    public Calls(Limits limits, Timeouts usualTimeouts) {
        this.limits = limits;
        this.usualTimeouts = usualTimeouts;
    }

    /** A session's timeouts take the place of its transport's. */
    public void setUsualTimeouts(Timeouts timeouts) {
        usualTimeouts = timeouts;
    }

    Timeouts usualTimeouts() {
        return usualTimeouts;
    }

    public Workers workers() {
        return workers;
    }

    public Watchdog watchdog() {
        return watchdog;
    }

    /**
     * Starts a user's call: encodes it, holds it to the limits and the enclosing retry, and sets its clock going.
     *
     * @throws AgentStoreException if it is refused
     */
    public <P, R extends @Nullable Object> Call<R> start(
            MethodDescriptor<P, R> method, P params, String revision, Duration timeout) {
        Objects.requireNonNull(params, "params");
        Attempts attempts = Attempts.current();
        Call<R> call = new Call<>(
                this,
                method,
                new Params<>(method, params, revision, limits),
                attempts == null ? timeout : attempts.cap(timeout));
        if (attempts != null) {
            attempts.record(call);
        }
        track(call);
        if (pending.get() > limits.pendingCalls()) {
            refuse(call, limits.pendingCalls() + " calls (maxPendingCalls)");
        } else if (pendingBytes.get() > Limits.PENDING_BYTES) {
            refuse(call, Limits.PENDING_BYTES + " bytes of params");
        }
        return call;
    }

    /** Starts a call of the runtime's own, such as a step of the handshake, which a full house must not keep out. */
    public Call<JsonNode> startOwn(String name, JsonNode params, Duration timeout) {
        MethodDescriptor<JsonNode, JsonNode> method =
                untyped(name).replay(Replay.READ).build();
        Call<JsonNode> call = new Call<>(this, method, new Params<>(method, params, "", limits), timeout);
        track(call);
        return call;
    }

    /** Starts describing a method whose params and result are plain JSON. */
    public static MethodDescriptor.Builder<JsonNode, JsonNode> untyped(String name) {
        return MethodDescriptor.builder(new Revisions(List.of(), List.of()), name, Codecs.JSON, Codecs.JSON);
    }

    /** Fails every call in flight, and lets the threads end. */
    public void close() {
        for (Watchdog.Watch watch : watchdog.watches()) {
            if (watch instanceof Call<?> call) {
                call.lose(Phase.CLOSE, false, "the client closed the connection", null);
            }
        }
        workers.endIdleThreads();
    }

    Executor completions() {
        return completions;
    }

    void ended(Call<?> call) {
        watchdog.forget(call);
        pending.decrementAndGet();
        pendingBytes.addAndGet(-call.params().size());
    }

    private void track(Call<?> call) {
        pending.incrementAndGet();
        pendingBytes.addAndGet(call.params().size());
        watchdog.watch(call);
    }

    private static void refuse(Call<?> call, String limit) {
        ProtocolException refusal = new ProtocolException(
                Kind.LIMIT_EXCEEDED,
                call.method() + " was not sent: the unanswered calls have reached the limit of " + limit);
        call.fail(refusal);
        throw refusal;
    }
}
