package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Workers;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One session listener for all conversations, or all runs. It routes notifications by id in batches, keeps one server
 * subscription for each id while anyone follows it, and makes them anew after a reconnect.
 *
 * @param <E> the type of event
 * @param <T> what is kept for each id
 */
public abstract class Hub<E, T extends Topic<E>> {
    private enum Link {
        UP,
        RECONNECTING,
        DOWN
    }

    /** Runs listeners and catch-ups. Its threads end soon after their work, so it needs no closing. */
    static final Executor WORKERS = new Workers(500, TimeUnit.MILLISECONDS);

    private final Session session;
    private final String idMember;
    private final Map<String, T> topics = new ConcurrentHashMap<>();
    private final List<T> staged = new ArrayList<>();
    private final AtomicLong losses = new AtomicLong();
    private final AtomicLong reconnects = new AtomicLong();
    private volatile Link link = Link.UP;
    private boolean listening;
    private boolean hasUnsubscribed;

    /** A hub that costs nothing until it is first used. Its notifications hold their id in {@code idMember}. */
    protected Hub(Session session, String idMember) {
        this.idMember = idMember;
        this.session = session;
    }

    /** Makes what is kept for one id. */
    protected abstract T newTopic(String id);

    /** Subscribes on the server and waits for the reply. */
    protected abstract void subscribe(Caller caller, String id);

    /** Unsubscribes on the server. */
    protected abstract CompletableFuture<?> unsubscribe(Caller caller, String id);

    /** Passes one notification on, if it is of this hub's kind and somebody follows its id. */
    protected abstract void route(Notification notification);

    /** The session that this hub listens to. */
    public final Session session() {
        return session;
    }

    /** Starts listening, from when on the hub knows a reconnect from a loss for good. */
    public final synchronized void listen() {
        if (!listening) {
            session.listen(new Listener());
            listening = true;
        }
    }

    /** Fails, saying what to do instead, on a transport that has no notifications. */
    public final void requireNotifications(String alternative) {
        if (!session.deliversNotifications()) {
            String message = "This transport delivers no events, so there is nothing to follow."
                    + " Connect with a ws:// or wss:// URL, or " + alternative + ".";
            throw new TransportException(TransportException.Phase.RECEIVE, false, message, null);
        }
    }

    /** Adds a follower and then, so that no event slips by, subscribes if nobody has. A failure leaves nothing behind. */
    public final void join(String id, Follower<E> follower, Caller caller) {
        T topic = add(id, follower);
        if (topic.armedAfterLosses == losses.get()) {
            return;
        }
        long reconnectsBefore = reconnects.get();
        try {
            arm(topic, caller);
        } catch (RuntimeException e) {
            // A reconnect subscribes for everyone who is here by then, and it may have overtaken this failure.
            if (!(e instanceof TransportException && (isReconnecting() || reconnects.get() != reconnectsBefore))) {
                leave(id, follower);
                throw e;
            }
        }
    }

    /** Removes a follower, and unsubscribes after the last one without waiting for the reply. */
    public final synchronized void leave(String id, Follower<E> follower) {
        T topic = topics.get(id);
        if (topic == null || !topic.followers.remove(follower) || !topic.followers.isEmpty()) {
            return;
        }
        topics.remove(id);
        if (session.isReady() && session.deliversNotifications()) {
            hasUnsubscribed = true;
            // Sent under the lock, so that it cannot overtake the next follower's subscribe. It fails only when the
            // socket or the target is gone, and then so is the subscription.
            var unused = unsubscribe(session, id);
        }
    }

    /** Ends every follower of an id that no longer exists. */
    public final void end(String id) {
        T topic;
        synchronized (this) {
            topic = topics.remove(id);
        }
        if (topic != null) {
            topic.followers.forEach(Follower::ended);
        }
    }

    /** The topic of an id, if anybody follows it. */
    protected final @Nullable T topic(String id) {
        return topics.get(id);
    }

    /** Adds an event to the batch that the topic's followers get next. */
    protected final void stage(T topic, E event, int weight) {
        if (topic.stage(event, weight)) {
            staged.add(topic);
        }
    }

    /** Hands over every batch. */
    protected final void flush() {
        for (T topic : staged) {
            topic.flush();
        }
        staged.clear();
    }

    /** Passes on the server's word that it dropped events. No ids stands for all. */
    protected final void lagged(List<String> ids) {
        for (T topic : named(ids)) {
            topic.missed(ResyncCause.LAGGED);
        }
    }

    final void rearm(String id, Follower<E> follower) {
        T topic = topics.get(id);
        if (topic != null) {
            topic.onRearming();
            renew(topic, () -> follower.missed(ResyncCause.REARMED));
        }
    }

    /**
     * Whether the connection is lost and the session is trying to win it back. The session is asked too, because the hub
     * hears of an outage only in order with its events, and not at all if it began listening later.
     */
    public final boolean isReconnecting() {
        return link == Link.RECONNECTING || session.isReconnecting();
    }

    /** Whether the same read could succeed later, as opposed to the server having refused it. */
    public static boolean mayPass(AgentStoreException error) {
        return error instanceof TransportException || error instanceof RequestTimeoutException || error.retryable();
    }

    /** Whether the connection was gone for good at the last news of it. */
    public final boolean isDown() {
        return link == Link.DOWN;
    }

    /** Reports a notification that breaks the schema to the followers of its id, or to all if it names none. */
    private void unreadable(Notification notification, ProtocolException error) {
        String id = notification.params().path(idMember).stringValueOpt().orElse("");
        for (T topic : named(id.isEmpty() ? List.of() : List.of(id))) {
            topic.missed(ResyncCause.UNREADABLE);
            topic.failed(error, true);
        }
    }

    private List<T> named(List<String> ids) {
        return ids.isEmpty()
                ? List.copyOf(topics.values())
                : ids.stream().map(topics::get).filter(Objects::nonNull).toList();
    }

    private synchronized T add(String id, Follower<E> follower) {
        listen();
        T topic = topics.get(id);
        if (topic == null) {
            topic = newTopic(id);
            if (hasUnsubscribed) {
                // Events of an earlier subscription to this id may still be on their way here.
                topic.onRearming();
            }
            topics.put(id, topic);
        }
        topic.followers.add(follower);
        return topic;
    }

    private void arm(T topic, Caller caller) {
        if (!session.deliversNotifications()) {
            return;
        }
        // Read first: the socket may be lost between its reply and the next line.
        long lossesBefore = losses.get();
        subscribe(caller, topic.id);
        topic.armedAfterLosses = lossesBefore;
        synchronized (this) {
            if (!topics.containsKey(topic.id)) {
                // Its last follower left meanwhile.
                var unused = unsubscribe(session, topic.id);
            }
        }
    }

    /** Subscribes again and says so, unless a loss overtook the reply: the news would undo that loss's failure. */
    private void renew(T topic, Runnable announcement) {
        long lossesBefore = losses.get();
        arm(topic, session);
        synchronized (topic) {
            if (losses.get() == lossesBefore) {
                announcement.run();
            }
        }
    }

    private void resume(List<T> all, long reconnect) {
        for (T topic : all) {
            Runnable renew = () -> renew(topic, () -> topic.announceReconnect(reconnect));
            try {
                renew.run();
            } catch (TransportException lostAgain) {
                return; // The session reports that loss, and the next reconnect starts over.
            } catch (AgentStoreException e) {
                if (mayPass(e)) {
                    // A server that has only just come back may still be busy.
                    new CatchUp(this, renew, last -> topic.failed(last, false)).request();
                } else {
                    topic.failed(e, false);
                }
            }
        }
    }

    private final class Listener implements SessionListener {
        @Override
        public void onNotifications(List<Notification> notifications) {
            for (Notification notification : notifications) {
                try {
                    route(notification);
                } catch (ProtocolException e) {
                    unreadable(notification, e);
                }
            }
            flush();
        }

        @Override
        public void onOverflow(long dropped) {
            topics.values().forEach(topic -> topic.missed(ResyncCause.OVERFLOW));
        }

        @Override
        public void onLost(TransportException error, boolean willReconnect) {
            link = willReconnect ? Link.RECONNECTING : Link.DOWN;
            losses.incrementAndGet();
            for (T topic : topics.values()) {
                topic.onDisconnected();
                // This news can be late: the user may have connected again since, and begun to follow.
                topic.lost(error, () -> willReconnect || session.isReconnecting() || session.isReady());
            }
        }

        @Override
        public void onReconnected() {
            long reconnect = reconnects.incrementAndGet();
            link = Link.UP;
            List<T> all = List.copyOf(topics.values());
            if (!all.isEmpty()) {
                all.forEach(topic -> topic.reconnected(reconnect));
                WORKERS.execute(() -> resume(all, reconnect));
            }
        }

        @Override
        public void onClosed() {
            link = Link.DOWN;
            topics.keySet().forEach(Hub.this::end);
        }
    }
}
