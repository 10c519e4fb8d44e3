package dev.agentstore.suite.live;

import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Notes the methods whose calls succeeded. */
final class CountingCaller implements Caller {
    final Set<String> succeeded = ConcurrentHashMap.newKeySet();

    private final Caller inner;

    CountingCaller(Caller inner) {
        this.inner = inner;
    }

    @Override
    public <P, R> R call(MethodDescriptor<P, R> method, P params) {
        R result = inner.call(method, params);
        succeeded.add(method.name());
        return result;
    }

    @Override
    public <P, R> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params) {
        return inner.callAsync(method, params);
    }

    @Override
    public <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener) {
        return inner.on(notification, listener);
    }
}
