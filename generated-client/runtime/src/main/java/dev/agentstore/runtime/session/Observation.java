package dev.agentstore.runtime.session;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Dialect;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.internal.call.Log;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call's passage through the interceptors. */
final class Observation<R extends @Nullable Object> implements BiConsumer<@Nullable R, @Nullable RuntimeException> {
    private final Codec<R> resultCodec;
    private final Deque<Consumer<CallOutcome>> observers = new ArrayDeque<>();
    private final long start = System.nanoTime();

    <P> Observation(List<CallInterceptor> interceptors, MethodDescriptor<P, R> method, P params) {
        this.resultCodec = method.resultCodec();
        CallStart call = new CallStart(method, () -> masked(method.paramsCodec(), params));
        for (CallInterceptor interceptor : interceptors) {
            guarded(() -> observers.push(interceptor.onCall(call)));
        }
    }

    /** Reports the end, to the last interceptor first, so that their spans nest. */
    @Override
    @SuppressWarnings("NullAway") // The result is only written if there is no error, and then it is an R.
    public void accept(@Nullable R result, @Nullable RuntimeException error) {
        CallOutcome outcome =
                new CallOutcome(Duration.ofNanos(System.nanoTime() - start), () -> masked(resultCodec, result), error);
        for (Consumer<CallOutcome> observer : observers) {
            guarded(() -> observer.accept(outcome));
        }
    }

    private static <T extends @Nullable Object> String masked(Codec<T> codec, T value) {
        return JsonWriter.toText(codec, value, Dialect.NEWEST, JsonWriter.Mode.MASKED);
    }

    private static void guarded(Runnable interceptor) {
        try {
            interceptor.run();
        } catch (Throwable e) {
            Log.warn("An interceptor threw an exception", e);
        }
    }
}
