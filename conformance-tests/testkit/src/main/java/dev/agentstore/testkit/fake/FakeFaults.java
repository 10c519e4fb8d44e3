package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.web.Port;

/** Faults of the whole server or of its connections. Those of one method are in {@link MethodScript}. */
public final class FakeFaults {
    private final Engine engine;
    private final Port port;

    FakeFaults(Engine engine, Port port) {
        this.engine = engine;
        this.port = port;
    }

    /** Cuts every open connection, with no close frame. New connections work, and HTTP connection ids stay valid. */
    public void dropConnections() {
        port.dropConnections();
    }

    /**
     * Makes every open connection half-open: it stays connected, but nothing gets through either way, not even a ping.
     * New connections work.
     */
    public void goSilent() {
        port.silenceConnections();
    }

    /**
     * Makes subscribers fall behind. Lost conversation events take no sequence numbers, so the only sign is a
     * {@code resync-required} notification, which comes at least once. Lost run events are still stored.
     *
     * @param afterEvents how many events still arrive first
     * @param lostEvents how many are then lost; only events that have a subscriber count
     */
    public void lag(int afterEvents, int lostEvents) {
        if (afterEvents < 0 || lostEvents < 0) {
            throw new IllegalArgumentException("Counts of events cannot be negative");
        }
        engine.timeline.run(() -> engine.events.lag(afterEvents, lostEvents));
    }

    /**
     * Ends every connection id. Over HTTP the next call gives {@code token_expired}, or {@code not_found} at the first
     * revision. A WebSocket is cut at its next request.
     */
    public void expireConnectionIds() {
        engine.timeline.run(() -> engine.state().connections.expireAll());
    }

    /** Closes the port and every connection, until a restart. Turns and runs go on. */
    public void stop() {
        port.stop();
    }

    /** Stops, and listens again on the same port. Connection ids and subscriptions are gone; all else is kept. */
    public void restart() {
        port.restart(() -> {});
    }

    /** Restarts as if on a fresh data directory. Scripts, recorded calls and the {@link FakeStore} are kept. */
    public void restartEmpty() {
        port.restart(engine::loseState);
    }
}
