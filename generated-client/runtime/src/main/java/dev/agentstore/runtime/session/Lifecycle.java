package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Whether a session is connected, and the ways from one state to the next: connect, loss, reconnect and close. */
final class Lifecycle implements Link.Listener {
    private enum State {
        NEW,
        READY,
        RECONNECTING,
        LOST,
        CLOSED
    }

    private final Link link;
    private final Handshake handshake;
    private final Listeners listeners;
    private final @Nullable ReconnectPolicy policy;
    private final ReentrantLock connecting = new ReentrantLock();
    private volatile State state = State.NEW;
    /** Counts lost sockets, so that a connect notices the loss of the one that it is opening. */
    private long losses;
    /** Counts the times that reconnecting began, so that a loop notices when a later one has taken over. */
    private long outages;

    Lifecycle(Link link, Handshake handshake, Listeners listeners, @Nullable ReconnectPolicy policy) {
        this.link = link;
        this.handshake = handshake;
        this.listeners = listeners;
        this.policy = policy;
    }

    boolean isReady() {
        return state == State.READY;
    }

    boolean isReconnecting() {
        return state == State.RECONNECTING;
    }

    /** Fails unless calls can be sent. */
    void requireReady(String action) {
        State now = state;
        if (now == State.READY) {
            return;
        }
        String reason = switch (now) {
            case CLOSED -> "the session is closed";
            case RECONNECTING -> "the connection was lost and the session is reconnecting";
            case LOST -> "the connection was lost; call connect() again, or set a reconnect policy";
            default -> "the session is not connected; call connect() first";
        };
        throw new TransportException(
                now == State.CLOSED ? Phase.CLOSE : Phase.SEND, now != State.CLOSED, action + ": " + reason, null);
    }

    void connect() {
        try {
            connecting.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new TransportException(Phase.CONNECT, false, "interrupted while connecting to " + link, e);
        }
        try {
            if (state == State.READY || state == State.CLOSED) {
                requireReady("cannot connect");
            } else {
                open();
            }
        } finally {
            connecting.unlock();
        }
    }

    void close() {
        synchronized (this) {
            if (state == State.CLOSED) {
                return;
            }
            moveTo(State.CLOSED);
        }
        try {
            link.close();
        } finally {
            listeners.close();
        }
    }

    @Override
    public synchronized void onLost(TransportException cause) {
        losses++;
        if (state == State.READY) {
            ReconnectPolicy reconnect = policy;
            moveTo(reconnect == null ? State.LOST : State.RECONNECTING);
            listeners.signal(listener -> listener.onLost(cause, reconnect != null));
            if (reconnect != null) {
                long outage = ++outages;
                link.calls().workers().execute(() -> reconnect(reconnect, outage));
            }
        }
    }

    /** The transport was closed behind the session's back, which is a loss that must not be undone. */
    @Override
    public synchronized void onClosed() {
        losses++;
        if (state == State.READY || state == State.RECONNECTING) {
            giveUp(new TransportException(Phase.CLOSE, false, "the transport was closed", null));
        }
    }

    private void open() {
        try {
            link.connect();
            long lossesBefore = losses();
            link.shakeHands(handshake);
            becomeReady(lossesBefore);
        } catch (RuntimeException | Error e) {
            link.disconnect();
            throw e;
        }
    }

    private synchronized long losses() {
        return losses;
    }

    private synchronized void becomeReady(long lossesBefore) {
        if (state == State.CLOSED) {
            requireReady("cannot connect");
        }
        if (losses != lossesBefore) {
            throw new TransportException(
                    Phase.CONNECT, true, "the connection to " + link + " was lost as it opened", null);
        }
        boolean again = state != State.NEW;
        moveTo(State.READY);
        if (again) {
            listeners.signal(SessionListener::onReconnected);
        }
    }

    private void reconnect(ReconnectPolicy reconnect, long outage) {
        long deadline = System.nanoTime() + reconnect.giveUpAfter().toNanos();
        for (int attempt = 1; ; attempt++) {
            long wait = Math.min(reconnect.backoff().after(attempt).toNanos(), deadline - System.nanoTime());
            try {
                if (lastsFor(outage, wait)) {
                    connect();
                }
                return;
            } catch (RuntimeException | InterruptedException e) {
                boolean mayPass = e instanceof AgentStoreException ours && ours.retryable();
                if (!mayPass || System.nanoTime() - deadline >= 0) {
                    giveUp(outage, attempt, e);
                    return;
                }
            }
        }
    }

    /** Waits, and says whether the outage is still on. */
    private synchronized boolean lastsFor(long outage, long nanos) throws InterruptedException {
        long end = System.nanoTime() + nanos;
        for (long left = nanos; left > 0 && isOn(outage); left = end - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return isOn(outage);
    }

    private boolean isOn(long outage) {
        return state == State.RECONNECTING && outages == outage;
    }

    private synchronized void giveUp(long outage, int attempts, Exception last) {
        if (isOn(outage)) {
            String message =
                    "gave up reconnecting at attempt " + attempts + ": " + AgentStoreException.formatError(last);
            giveUp(new TransportException(Phase.CONNECT, false, message, last));
        }
    }

    private void giveUp(TransportException cause) {
        moveTo(State.LOST);
        listeners.signal(listener -> listener.onLost(cause, false));
    }

    private synchronized void moveTo(State next) {
        state = next;
        notifyAll();
    }
}
