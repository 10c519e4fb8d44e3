package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Gate;
import dev.agentstore.runtime.internal.call.Log;
import dev.agentstore.runtime.internal.link.Handshake;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Extra sockets for slow calls, one call to a socket. The server works on one request of a socket at a time and holds
 * its events back meanwhile, so a slow call on the main socket would stop everything. Lanes are dialled when needed.
 */
final class SlowLanes {
    private final Dialler dialler;
    private final Handshake handshake;
    private final Channel main;
    private final Gate gate;
    private final Deque<Channel> idle = new ArrayDeque<>();
    private boolean retired;

    SlowLanes(Dialler dialler, Handshake handshake, Channel main) {
        this.dialler = dialler;
        this.handshake = handshake;
        this.main = main;
        this.gate = new Gate(dialler.calls().workers(), dialler.settings().slowLanes());
    }

    void send(Call<?> call) {
        gate.enter(call, () -> carry(call));
    }

    /** Closes the idle lanes now, and each busy one when its call ends. */
    void retire() {
        List<Channel> lanes;
        synchronized (this) {
            retired = true;
            lanes = List.copyOf(idle);
            idle.clear();
        }
        lanes.forEach(Channel::close);
    }

    private void carry(Call<?> call) {
        if (call.isDone()) {
            return;
        }
        Channel lane = main.isOpen() ? laneFor(call) : null;
        if (lane == null) {
            // Late is better than not at all; and if the main socket is gone too, this says so.
            main.send(call);
            return;
        }
        lane.send(call);
        // Without an answer the server may still be busy, and the lane is of no use to the next call.
        if (!call.awaitEnd() || !keep(lane)) {
            lane.close();
        }
    }

    private @Nullable Channel laneFor(Call<?> call) {
        Channel kept = takeIdle();
        if (kept != null) {
            return kept;
        }
        Channel lane = dialler.dial(List.of());
        call.onFailure(lane::close);
        try {
            lane.awaitOpen();
            handshake.repeat(lane.wire(dialler.settings().connectTimeout()));
            return lane;
        } catch (AgentStoreException e) {
            Log.debug("No extra socket could be opened for " + call.method(), e);
            lane.close();
            return null;
        }
    }

    private synchronized @Nullable Channel takeIdle() {
        idle.removeIf(Channel::isClosed);
        return idle.poll();
    }

    private synchronized boolean keep(Channel lane) {
        if (!retired) {
            idle.push(lane);
        }
        return !retired;
    }
}
