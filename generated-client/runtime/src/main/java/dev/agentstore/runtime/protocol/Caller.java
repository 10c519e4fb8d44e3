package dev.agentstore.runtime.protocol;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** All that generated stubs need from a connection. */
public interface Caller {

    /** Calls a method and waits for its result. */
    <P, R extends @Nullable Object> R call(MethodDescriptor<P, R> method, P params);

    /** Calls a method. Every failure, bad params included, arrives through the future. */
    <P, R extends @Nullable Object> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params);

    /** Listens for one kind of notification. The listener gets them in order, never on the thread that reads them. */
    <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener);
}
