package dev.agentstore.runtime.testing;

import static dev.agentstore.runtime.testing.Waits.take;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.session.SessionListener;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Writes down what a session tells its listener, in order. */
public class Heard implements SessionListener {
    public final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    public String next() {
        return take(lines);
    }

    @Override
    public void onNotifications(List<Notification> notifications) {
        notifications.forEach(notification -> lines.add(notification.method() + " " + notification.params()));
    }

    @Override
    public void onOverflow(long dropped) {
        lines.add("dropped " + dropped);
    }

    @Override
    public void onLost(TransportException cause, boolean willReconnect) {
        lines.add(willReconnect ? "lost, reconnecting" : "lost");
    }

    @Override
    public void onReconnected() {
        lines.add("reconnected");
    }

    @Override
    public void onClosed() {
        lines.add("closed");
    }
}
