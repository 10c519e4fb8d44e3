package dev.agentstore.runtime.session;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.internal.call.Log;
import dev.agentstore.runtime.internal.call.Mailbox;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A session's listeners, each behind its own mailbox. */
final class Listeners implements Link.Listener {
    private final Link link;
    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private boolean closed;

    Listeners(Link link) {
        this.link = link;
    }

    Registration add(SessionListener listener) {
        return register(new Entry(listener, null));
    }

    /** Adds a listener for one kind of notification. Others take up no room in its queue. */
    <N> Registration add(NotificationDescriptor<N> descriptor, NotificationListener<? super N> typed) {
        return register(new Entry(new SessionListener() {}, descriptor) {
            @Override
            public void onNotifications(List<Notification> batch) {
                mailbox.deliverEach(batch, notification -> deliver(notification, descriptor, typed));
            }

            @Override
            public void onOverflow(long dropped) {
                typed.onOverflow(dropped);
            }
        });
    }

    /** Queues a signal for every listener. */
    void signal(Consumer<SessionListener> signal) {
        for (Entry entry : entries) {
            entry.mailbox.post(() -> signal.accept(entry.listener));
        }
    }

    /** Lets each listener have what is queued for it, then the news that the session has closed. */
    synchronized void close() {
        closed = true;
        entries.forEach(Entry::finish);
        entries.clear();
    }

    @Override
    public void onNotification(Notification notification, int size) {
        for (Entry entry : entries) {
            if (entry.only == null || notification.is(entry.only)) {
                entry.mailbox.offer(notification, size);
            }
        }
    }

    @Override
    public void onMissing(long count) {
        for (Entry entry : entries) {
            entry.mailbox.reportLoss(count);
        }
    }

    private static <N> void deliver(
            Notification notification, NotificationDescriptor<N> descriptor, NotificationListener<? super N> listener) {
        N params;
        try {
            params = notification.as(descriptor);
        } catch (ProtocolException e) {
            Log.warn("A notification breaks the schema", e);
            listener.onOverflow(1);
            return;
        }
        listener.accept(params);
    }

    private synchronized Registration register(Entry entry) {
        if (closed) {
            entry.finish();
        } else {
            entries.add(entry);
        }
        return entry;
    }

    private class Entry implements Mailbox.Recipient, Registration {
        final SessionListener listener;
        final @Nullable NotificationDescriptor<?> only;
        final Mailbox mailbox = link.newMailbox(this);

        Entry(SessionListener listener, @Nullable NotificationDescriptor<?> only) {
            this.listener = Objects.requireNonNull(listener, "listener");
            this.only = only;
        }

        @Override
        public void onNotifications(List<Notification> batch) {
            listener.onNotifications(batch);
        }

        @Override
        public void onOverflow(long dropped) {
            listener.onOverflow(dropped);
        }

        @Override
        public void close() {
            entries.remove(this);
            mailbox.close();
        }

        void finish() {
            mailbox.post(() -> {
                mailbox.close();
                listener.onClosed();
            });
        }
    }
}
