package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import dev.agentstore.testkit.fake.internal.connection.Events;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Services;
import dev.agentstore.testkit.fake.internal.store.World;
import dev.agentstore.testkit.fake.internal.support.Latch;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import dev.agentstore.testkit.schema.MethodSchema;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Takes a request from either transport through validation, scripts and the built-in behaviour. */
public final class Engine {
    public final Contract contract;
    public final Timeline timeline;
    public final Events events;
    public final World world;
    public final Scripts scripts = new Scripts();

    private final Consumer<Request> onRequest;
    private volatile State state;

    public Engine(Contract contract, Consumer<Request> onRequest) {
        this.onRequest = onRequest;
        this.contract = contract;
        this.timeline = new Timeline();
        this.events = new Events(contract, timeline);
        this.world = new World(timeline);
        this.state = new State(new Services(contract, timeline, events), world);
    }

    public State state() {
        return state;
    }

    public void loseState() {
        timeline.run(() -> state = new State(new Services(contract, timeline, events), world));
    }

    /** Runs on the connection's thread, and takes the lock only while it touches state. */
    public Outcome execute(Request request, Latch stopped) {
        onRequest.accept(request);
        Connection connection = request.connection();
        return caught(() -> {
            MethodSchema method =
                    contract.method(request.method()).orElseThrow(() -> Refusal.invalid("unknown App Server method"));
            if (!contract.isHandshake(method.name())
                    && timeline.get(() -> connection.phase) != Connection.Phase.READY) {
                throw new Refusal("not_initialized", "connection is not initialized");
            }
            Call call = new Call(method.name(), Contract.accept(method, request.params()), connection);
            Supplier<Outcome> builtIn = () -> caught(() -> builtIn(method, call, stopped));
            return scripts.take(method.name()).apply(new Invocation(call.params(), builtIn, stopped));
        });
    }

    private Outcome builtIn(MethodSchema method, Call call, Latch stopped) {
        JsonNode result = timeline.get(() -> state.handlers.handle(call).map(it -> contract.builtInResult(method, it)))
                .orElseGet(() -> contract.defaultResult(method, call.params()));
        return stopped.await(call.duration()) ? Outcome.Unanswered.CONNECTION_DROPPED : Outcome.of(result);
    }

    /** A test's function may fail an assertion. That has to reach the test, and not end the connection's thread. */
    private static Outcome caught(Supplier<Outcome> work) {
        try {
            return work.get();
        } catch (Refusal e) {
            return new Outcome.Failure(e);
        } catch (RuntimeException | AssertionError e) {
            return new Outcome.Failure(new Refusal("internal_error", "The fake failed: " + e).withRetryable(false));
        }
    }
}
