package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.internal.call.Mailbox;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes a link's notifications, or its dials and losses, to one listener of a transport. */
final class TransportListener implements Link.Listener, Mailbox.Recipient, Registration {
    private final Link link;
    private final @Nullable NotificationListener<Notification> notifications;
    private final @Nullable Consumer<Transport.State> states;
    private final Mailbox mailbox;

    TransportListener(
            Link link,
            @Nullable NotificationListener<Notification> notifications,
            @Nullable Consumer<Transport.State> states) {
        this.link = link;
        this.notifications = notifications;
        this.states = states;
        this.mailbox = link.newMailbox(this);
    }

    Registration register() {
        link.listeners().add(this);
        return this;
    }

    @Override
    public void onNotification(Notification notification, int size) {
        if (notifications != null) {
            mailbox.offer(notification, size);
        }
    }

    @Override
    public void onMissing(long count) {
        if (notifications != null) {
            mailbox.reportLoss(count);
        }
    }

    @Override
    public void onOpen() {
        report(Transport.State.OPEN);
    }

    @Override
    public void onLost(TransportException cause) {
        report(Transport.State.CLOSED);
    }

    @Override
    public void onClosed() {
        if (notifications != null) {
            close();
        }
    }

    @Override
    public void onNotifications(List<Notification> batch) {
        mailbox.deliverEach(batch, Objects.requireNonNull(notifications));
    }

    @Override
    public void onOverflow(long dropped) {
        Objects.requireNonNull(notifications).onOverflow(dropped);
    }

    @Override
    public void close() {
        link.listeners().remove(this);
        mailbox.close();
    }

    private void report(Transport.State state) {
        Consumer<Transport.State> listener = states;
        if (listener != null) {
            mailbox.post(() -> listener.accept(state));
        }
    }
}
