package dev.agentstore.testkit.fake;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.engine.Invocation;
import dev.agentstore.testkit.fake.internal.engine.Outcome;
import dev.agentstore.testkit.fake.internal.engine.Scripts;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import dev.agentstore.testkit.schema.MethodSchema;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Says what the fake does with valid calls of one method. Narrow it with {@link #once}, {@link #times} or
 * {@link #after}, then choose one action.
 *
 * <p>Counted scripts are used up first, in the order in which they were given. After them the latest script without a
 * count applies, or else the fake's own behaviour.
 *
 * @param <P> the method's params
 * @param <R> the method's result
 */
public final class MethodScript<P, R extends @Nullable Object> {
    /** What a script is for, and how its values cross the wire. */
    record Target<P, R extends @Nullable Object>(
            Scripts scripts, Contract contract, MethodSchema method, Codec<P> params, Codec<R> result) {}

    private final Target<P, R> target;
    private final @Nullable Integer times;
    private final Duration wait;

    MethodScript(Target<P, R> target, @Nullable Integer times, Duration wait) {
        this.target = target;
        this.times = times;
        this.wait = wait;
    }

    /** {@return a script for the next call only} */
    public MethodScript<P, R> once() {
        return times(1);
    }

    /**
     * {@return a script for the next calls only}
     *
     * @param count how many calls
     */
    public MethodScript<P, R> times(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A script applies at least once, not " + count + " times");
        }
        return new MethodScript<>(target, count, wait);
    }

    /**
     * {@return a script that waits before its action} Meanwhile the socket gets no other reply and no event.
     *
     * @param delay how long to wait
     */
    public MethodScript<P, R> after(Duration delay) {
        return new MethodScript<>(target, times, Objects.requireNonNull(delay, "delay"));
    }

    /**
     * Replies with a result, and changes no state. Members that the fake's revision lacks are left out.
     *
     * @param result the result
     * @throws IllegalArgumentException if the schema does not allow it
     */
    public void reply(R result) {
        Outcome outcome = checked(target.result().toTree(result));
        answerWith(call -> outcome);
    }

    /**
     * Like {@link #reply}, for a result in JSON.
     *
     * @param json the result
     * @throws IllegalArgumentException if the schema does not allow it
     */
    public void replyJson(String json) {
        Outcome outcome = checked(Json.parse(json));
        answerWith(call -> outcome);
    }

    /**
     * Replies with any text in the place of the result, to test a client against a server that breaks the schema.
     *
     * @param text sent as it is
     */
    public void replyUnchecked(String text) {
        answerWith(call -> new Outcome.Result(text));
    }

    /**
     * Computes each reply, on the connection's own thread. The function may throw a {@link FakeError}. Anything else
     * that it throws, and a result that the schema does not allow, reach the client as {@code internal_error}.
     *
     * @param answer from params to result
     */
    public void answer(Function<? super P, ? extends R> answer) {
        answerWith(call -> {
            try {
                return checked(
                        target.result().toTree(answer.apply(target.params().fromTree(call.params()))));
            } catch (FakeError e) {
                throw e.refusal();
            }
        });
    }

    /**
     * Replies with an error, and changes no state.
     *
     * @param code the error code
     * @param message the text for people
     */
    public void fail(String code, String message) {
        fail(new FakeError(code, message));
    }

    /**
     * Replies with an error, and changes no state.
     *
     * @param error the error
     */
    public void fail(FakeError error) {
        act(call -> new Outcome.Failure(error.refusal()));
    }

    /**
     * Waits, and then behaves as usual.
     *
     * @param delay how long to wait
     */
    public void delay(Duration delay) {
        after(delay).act(Invocation::proceed);
    }

    /**
     * Waits until the test says so, and then behaves as usual. Meanwhile the socket gets no other reply and no event.
     *
     * @return the gate to release
     */
    public Gate hold() {
        Latch released = new Latch();
        act(call -> {
            released.awaitEither(call.stopped());
            return call.proceed();
        });
        return new Gate(released);
    }

    /** Cuts the connection without carrying out the call. */
    public void dropBeforeExecuting() {
        act(call -> Outcome.Unanswered.CONNECTION_DROPPED);
    }

    /** Carries out the call, and cuts the connection instead of replying. */
    public void dropAfterExecuting() {
        act(call -> {
            call.proceed();
            return Outcome.Unanswered.CONNECTION_DROPPED;
        });
    }

    /** Neither carries out the call nor replies. The connection stays open, and later calls are answered. */
    public void neverAnswer() {
        act(call -> Outcome.Unanswered.CONNECTION_OPEN);
    }

    private Outcome checked(JsonNode result) {
        return Outcome.of(target.contract().scriptedResult(target.method(), result));
    }

    /** A handshake with a scripted result still has to take place, or no later call would be accepted. */
    private void answerWith(Function<Invocation, Outcome> answer) {
        if (!target.contract().isHandshake(target.method().name())) {
            act(answer);
            return;
        }
        act(call -> {
            Outcome handshake = call.proceed();
            return handshake instanceof Outcome.Result ? answer.apply(call) : handshake;
        });
    }

    private void act(Function<Invocation, Outcome> action) {
        target.scripts()
                .add(
                        target.method().name(),
                        times,
                        call -> call.stopped().await(wait)
                                ? Outcome.Unanswered.CONNECTION_DROPPED
                                : action.apply(call));
    }
}
