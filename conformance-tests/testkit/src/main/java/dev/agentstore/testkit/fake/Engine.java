package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.schema.MethodSchema;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Takes a request from either transport through validation, scripts and the built-in behaviour. */
final class Engine {
    final Contract contract;
    final Timeline timeline;
    final Events events;
    final FakeStore store;
    final Scripts scripts = new Scripts();
    final CallLog calls = new CallLog();

    private volatile State state;

    Engine(Contract contract) {
        this.contract = contract;
        this.timeline = new Timeline();
        this.events = new Events(contract, timeline);
        this.store = new FakeStore(timeline);
        this.state = new State(new Services(contract, timeline, events, store));
    }

    State state() {
        return state;
    }

    void loseState() {
        timeline.run(() -> state = new State(new Services(contract, timeline, events, store)));
    }

    /** Runs on the connection's thread, and takes the lock only while it touches state. */
    Outcome execute(RecordedCall request, long size, Connection connection, Gate stopped) {
        calls.add(request, size);
        return caught(() -> {
            MethodSchema method =
                    contract.method(request.method()).orElseThrow(() -> FakeError.invalid("unknown App Server method"));
            if (!contract.isHandshake(method.name())
                    && timeline.get(() -> connection.phase) != Connection.Phase.READY) {
                throw new FakeError("not_initialized", "connection is not initialized");
            }
            Call call = new Call(method.name(), Contract.accept(method, request.params()), connection);
            Supplier<Outcome> builtIn = () -> caught(() -> builtIn(method, call, stopped));
            return scripts.take(method.name()).apply(new Invocation(call.params(), builtIn, stopped));
        });
    }

    private Outcome builtIn(MethodSchema method, Call call, Gate stopped) {
        JsonNode result = timeline.get(() -> state.handlers.handle(call).map(it -> contract.builtInResult(method, it)))
                .orElseGet(() -> contract.defaultResult(method, call.params()));
        return stopped.await(call.duration()) ? Outcome.Unanswered.CONNECTION_DROPPED : Outcome.of(result);
    }

    /** A test's function may fail an assertion. That has to reach the test, and not end the connection's thread. */
    private static Outcome caught(Supplier<Outcome> work) {
        try {
            return work.get();
        } catch (FakeError e) {
            return new Outcome.Failure(e);
        } catch (RuntimeException | AssertionError e) {
            return new Outcome.Failure(new FakeError("internal_error", "The fake failed: " + e).withRetryable(false));
        }
    }
}
