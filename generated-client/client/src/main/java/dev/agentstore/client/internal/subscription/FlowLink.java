package dev.agentstore.client.internal.subscription;

import dev.agentstore.runtime.error.AgentStoreException;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Serves one Flow subscriber from an outlet. All its signals come from the outlet's worker, so they never overlap. */
final class FlowLink<E> implements Flow.Subscription {
    private final Outlet<E> outlet;
    private final EventQueue<E> queue;
    private final AtomicLong demand = new AtomicLong();
    private volatile Flow.@Nullable Subscriber<? super E> subscriber;
    private volatile @Nullable IllegalArgumentException badRequest;
    private boolean greeted;

    FlowLink(Outlet<E> outlet, EventQueue<E> queue, Flow.Subscriber<? super E> subscriber) {
        this.outlet = outlet;
        this.queue = queue;
        this.subscriber = subscriber;
    }

    static void refuse(Flow.Subscriber<?> subscriber, RuntimeException error) {
        subscriber.onSubscribe(new Flow.Subscription() {
            @Override
            public void request(long count) {}

            @Override
            public void cancel() {}
        });
        subscriber.onError(error);
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            badRequest = new IllegalArgumentException("Demand must be positive (rule 3.9), but was " + count);
        } else {
            demand.accumulateAndGet(count, (held, more) -> held + more < 0 ? Long.MAX_VALUE : held + more);
        }
        outlet.wake();
    }

    @Override
    public void cancel() {
        subscriber = null;
        outlet.close();
    }

    void drain() {
        try {
            Flow.Subscriber<? super E> target = subscriber;
            while (target != null && signal(target)) {
                target = subscriber;
            }
        } catch (Throwable thrownBySubscriber) {
            outlet.tellError(thrownBySubscriber);
            cancel();
        }
    }

    /** Sends one signal, and returns whether another may follow at once. */
    private boolean signal(Flow.Subscriber<? super E> target) {
        if (!greeted) {
            greeted = true;
            target.onSubscribe(this);
            return true;
        }
        RuntimeException error = badRequest;
        EventQueue.State state = EventQueue.State.EMPTY;
        try {
            state = queue.advance(0);
        } catch (AgentStoreException failure) {
            error = failure;
        }
        if (subscriber == null) {
            return false;
        }
        if (error != null) {
            cancel();
            target.onError(error);
        } else if (state == EventQueue.State.ENDED) {
            cancel();
            target.onComplete();
        } else if (state == EventQueue.State.READY && demand.get() > 0) {
            demand.decrementAndGet();
            target.onNext(outlet.take());
            return true;
        }
        return false;
    }
}
