package dev.agentstore.suite.live;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.transport.Transport;
import java.util.concurrent.CompletableFuture;

/** Binds stubs straight to a transport. A session would do the handshake itself, and leave the stubs none to do. */
record BareCaller(Transport transport, String revision) implements Caller {
    @Override
    public <P, R> R call(MethodDescriptor<P, R> method, P params) {
        return callAsync(method, params).join();
    }

    @Override
    public <P, R> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params) {
        return transport
                .request(method.name(), Codecs.JSON.fromJson(method.encodeParams(params, revision)))
                .thenApply(method.resultCodec()::fromTree);
    }

    @Override
    public <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener) {
        throw new UnsupportedOperationException("only calls are bound");
    }
}
