package dev.agentstore.client.internal.poll;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.runtime.protocol.Replay;
import dev.agentstore.runtime.session.Session;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes the calls of a wait. Each ends by the wait's deadline, and a blocking read sits out a reconnect. */
public final class PatientCaller implements Caller {
    private final Session session;
    private final Deadline deadline;

    /** A caller for the wait that ends at this deadline. */
    public PatientCaller(Session session, Deadline deadline) {
        this.session = session;
        this.deadline = deadline;
    }

    @Override
    public <P, R extends @Nullable Object> R call(MethodDescriptor<P, R> method, P params) {
        while (true) {
            try {
                return bounded().call(method, params);
            } catch (TransportException e) {
                if (Thread.currentThread().isInterrupted()) {
                    throw Pauses.interrupted(e);
                }
                if (method.replay() != Replay.READ || !e.retryable() || !awaitReconnect()) {
                    throw e;
                }
            }
        }
    }

    @Override
    public <P, R extends @Nullable Object> CompletableFuture<R> callAsync(MethodDescriptor<P, R> method, P params) {
        return bounded().callAsync(method, params);
    }

    @Override
    public <N> Registration on(NotificationDescriptor<N> notification, NotificationListener<? super N> listener) {
        return session.on(notification, listener);
    }

    private Caller bounded() {
        return session.withTimeoutAtMost(deadline.callTimeout());
    }

    /** Over HTTP a session is always ready and never reconnects, so there a failure stands. */
    private boolean awaitReconnect() {
        Pauses pauses = new Pauses(deadline);
        do {
            pauses.pause();
        } while (session.isReconnecting() && !deadline.isExpired());
        return session.deliversNotifications() && session.isReady() && !deadline.isExpired();
    }
}
