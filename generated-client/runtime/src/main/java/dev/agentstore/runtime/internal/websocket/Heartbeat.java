package dev.agentstore.runtime.internal.websocket;

import java.time.Duration;

/**
 * Tells a half-open socket from a quiet one. WebSocket pings cannot: the server holds pongs back while it works on a
 * request. So silence is excused while a request may be running, and after that a probe must be answered.
 */
final class Heartbeat {
    private final long intervalNanos;
    private final String probe;
    private final Inflow inflow;
    private final Requests requests;
    private long bytesHeard = -1;
    private long lastHeard;
    private long probedAt;
    private boolean probing;

    Heartbeat(Duration interval, String probe, Inflow inflow, Requests requests) {
        this.intervalNanos = interval.toNanos();
        this.probe = probe;
        this.inflow = inflow;
        this.requests = requests;
    }

    /** Sends a probe if one is due, and says whether the last one has gone unanswered for too long. */
    boolean isDead(long now) {
        if (intervalNanos == 0) {
            return false;
        }
        if (inflow.total() != bytesHeard) {
            bytesHeard = inflow.total();
            lastHeard = now;
            probing = false;
        } else if (!probing && now - lastHeard >= intervalNanos && now - requests.excusedUntil(lastHeard) >= 0) {
            requests.sendProbe(probe);
            probedAt = now;
            probing = true;
        }
        return probing && now - probedAt >= intervalNanos;
    }
}
