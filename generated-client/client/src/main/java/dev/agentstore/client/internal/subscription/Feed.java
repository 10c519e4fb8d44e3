package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.Registration;
import java.util.function.Consumer;

/**
 * The server's end of a subscription: it follows one id on a {@link Hub}, and catches up after a loss. Subclasses decide
 * what goes into the queue.
 *
 * @param <E> the type of event
 */
public abstract class Feed<E> extends Outlet<E> implements Follower<E> {
    private final Hub<E, ?> hub;
    private final Callbacks<ResyncCause> resyncListeners;
    private final CatchUp catchUp;

    /** A feed that holds up to {@code limit} in {@link EventWeight}, and gets nothing until it is {@linkplain #open opened}. */
    @SuppressWarnings("this-escape") // The callbacks are only stored here.
    protected Feed(Hub<E, ?> hub, String id, int limit) {
        super(id, limit);
        this.hub = hub;
        this.resyncListeners = callbacks();
        this.catchUp = new CatchUp(hub, this::fetch, this::fetchFailed);
    }

    /** Fetches what was missed. Runs on a worker, one at a time, and is tried again if it throws. */
    protected abstract void fetch();

    /** {@link #fetch} kept failing. */
    protected abstract void fetchFailed(AgentStoreException error);

    /** Starts following. */
    public final void open(Caller caller) {
        hub.join(id, this, caller);
    }

    @Override
    public final Registration onResync(Consumer<? super ResyncCause> listener) {
        return resyncListeners.add(listener);
    }

    @Override
    public final void rearm() {
        if (isEnded()) {
            throw new IllegalStateException("The subscription to " + id + " has ended");
        }
        hub.rearm(id, this);
    }

    @Override
    public final void ended() {
        queue.finish();
        catchUp.stop();
        hub.leave(id, this);
        wake();
    }

    @Override
    public final void close() {
        queue.close();
        ended();
    }

    /** Whether the queue is below its limit. */
    protected final boolean hasRoom() {
        return queue.hasRoom();
    }

    /** Drops the events that wait if the queue is full and stays so for a moment. Returns whether it did. */
    protected final boolean dropIfFull() {
        if (queue.awaitRoom()) {
            return false;
        }
        queue.dropEvents();
        return true;
    }

    /** Tells the resync listeners. Being rearmed also puts an end to an earlier failure. */
    protected final void announce(ResyncCause cause) {
        if (cause == ResyncCause.REARMED) {
            queue.setFailure(null);
        }
        post(resyncListeners, cause);
    }

    /** The scheduler of {@link #fetch}. */
    protected final CatchUp catchUp() {
        return catchUp;
    }
}
