package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.AgentStoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/**
 * The followers of one id, who share one subscription on the server.
 *
 * @param <E> the type of event
 */
public class Topic<E> {
    final String id;
    final List<Follower<E>> followers = new CopyOnWriteArrayList<>();

    /** How many connections had been lost when the server was last asked to subscribe; negative before that. */
    volatile long armedAfterLosses = -1;

    // The batch under construction, touched only by the session's listener.
    private List<E> batch = new ArrayList<>();
    private int weight;

    /** The number of the latest reconnect, touched only by the session's listener. */
    private long reconnect;

    private volatile long announcedReconnect;

    /** A topic that nobody follows yet. */
    public Topic(String id) {
        this.id = id;
    }

    /** The socket is gone, and with it all that the server counted for this subscription. */
    protected void onDisconnected() {}

    /** The subscription is about to be repeated on a socket that may or may not still have it. */
    protected void onRearming() {}

    /** Hands over the events so far, and then says that some may be missing. */
    public final void missed(ResyncCause cause) {
        flush();
        followers.forEach(follower -> follower.missed(cause));
    }

    final void reconnected(long number) {
        reconnect = number;
    }

    /** Tells the followers of a reconnect, once: at the reply to subscribing, or ahead of an event that beats it. */
    final synchronized void announceReconnect(long number) {
        if (announcedReconnect < number) {
            followers.forEach(follower -> follower.missed(ResyncCause.REARMED));
            announcedReconnect = number;
        }
    }

    final void failed(AgentStoreException error, boolean recovers) {
        followers.forEach(follower -> follower.failed(error, recovers));
    }

    /** Tells the followers of a lost connection. Whether it recovers is asked last, so it holds for the newest too. */
    final synchronized void lost(AgentStoreException error, BooleanSupplier recovers) {
        followers.forEach(follower -> follower.failed(error, recovers.getAsBoolean()));
    }

    /** Returns whether the event began a batch. */
    final boolean stage(E event, int eventWeight) {
        if (announcedReconnect < reconnect) {
            announceReconnect(reconnect);
        }
        batch.add(event);
        weight += eventWeight;
        return batch.size() == 1;
    }

    final void flush() {
        if (batch.isEmpty()) {
            return;
        }
        List<E> events = batch;
        int total = weight;
        batch = new ArrayList<>();
        weight = 0;
        for (Follower<E> follower : followers) {
            follower.received(events, total);
        }
    }
}
