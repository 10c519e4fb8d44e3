package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.internal.call.Timeouts;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes a session's calls, with one set of timeouts. */
final class SessionCaller implements Caller {
    private final Link link;
    private final Lifecycle lifecycle;
    private final Handshake handshake;
    private final Listeners listeners;
    private final List<CallInterceptor> interceptors;
    private final Timeouts timeouts;

    SessionCaller(
            Link link,
            Lifecycle lifecycle,
            Handshake handshake,
            Listeners listeners,
            List<CallInterceptor> interceptors,
            Timeouts timeouts) {
        this.link = link;
        this.lifecycle = lifecycle;
        this.handshake = handshake;
        this.listeners = listeners;
        this.interceptors = interceptors;
        this.timeouts = timeouts;
    }

    SessionCaller with(Timeouts others) {
        return new SessionCaller(link, lifecycle, handshake, listeners, interceptors, others);
    }

    SessionCaller within(Duration limit) {
        return with(new Timeouts(Durations.min(timeouts.quick(), limit), Durations.min(timeouts.slow(), limit)));
    }

    @Override
    public <P, R extends @Nullable Object> R call(MethodDescriptor<P, R> method, P params) {
        Observation<R> observation = observe(method, params);
        if (observation == null) {
            return link.call(start(method, params));
        }
        try {
            R result = link.call(start(method, params));
            observation.accept(result, null);
            return result;
        } catch (RuntimeException e) {
            observation.accept(null, e);
            throw e;
        }
    }

    @Override
    public <P, R extends @Nullable Object> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params) {
        Observation<R> observation = observe(method, params);
        Call<R> call;
        try {
            call = start(method, params);
        } catch (RuntimeException e) {
            if (observation != null) {
                observation.accept(null, e);
            }
            return CompletableFuture.failedFuture(e);
        }
        CompletableFuture<R> future = call.future(observation);
        link.send(call);
        return future;
    }

    @Override
    public <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener) {
        if (!link.deliversNotifications()) {
            throw new TransportException(
                    Phase.RECEIVE,
                    false,
                    notification + " cannot arrive over " + link + "; connect to the server's ws:// or wss:// URL",
                    null);
        }
        return listeners.add(notification, Objects.requireNonNull(listener, "listener"));
    }

    private <P, R extends @Nullable Object> @Nullable Observation<R> observe(MethodDescriptor<P, R> method, P params) {
        return interceptors.isEmpty() ? null : new Observation<>(interceptors, method, params);
    }

    private <P, R extends @Nullable Object> Call<R> start(MethodDescriptor<P, R> method, P params) {
        if (!lifecycle.isReady()) {
            lifecycle.requireReady(method + " was not sent");
        }
        String revision = Objects.requireNonNull(handshake.agreement()).revision();
        return link.calls().start(method, params, revision, timeouts.of(method));
    }
}
