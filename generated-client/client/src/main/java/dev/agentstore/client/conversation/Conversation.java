package dev.agentstore.client.conversation;

import dev.agentstore.client.internal.subscription.Follower;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.runtime.protocol.Registration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One conversation: send a message, get the finished turn. Safe to share between threads, though the server runs one turn
 * at a time and refuses a second message meanwhile.
 */
public final class Conversation implements AutoCloseable {
    private final Conversations conversations;
    private final ConversationHub hub;
    private final String id;

    /** Holds the server's subscription between turns, which saves two calls on each. */
    private final Follower<ChatEvent> holder = new Follower<>() {};

    private final List<ConversationSubscription> subscriptions = new ArrayList<>();
    private volatile boolean closed;

    Conversation(Conversations conversations, ConversationHub hub, String id) {
        this.conversations = conversations;
        this.hub = hub;
        this.id = id;
        hub.join(id, holder, hub.session());
    }

    /** The conversation's id, which {@link Conversations#attach} takes. */
    public String id() {
        return id;
    }

    /** The conversation as the server has it now. */
    public ConversationView view() {
        return conversations.get(id);
    }

    /**
     * Sends a message and waits for the answer.
     *
     * @throws TurnFailedException if the turn fails or is cancelled
     * @throws TurnUnfinishedException if the connection is lost for good, or the thread is interrupted
     */
    public Turn send(String content) {
        return send(content, SendOptions.NONE);
    }

    /** Like {@link #send(String)}, and {@linkplain SendOptions.Builder#onDelta streams} the reply. */
    public Turn send(String content, Consumer<? super ChatEvent.Delta> onDelta) {
        return send(content, SendOptions.builder().onDelta(onDelta).build());
    }

    /** Like {@link #send(String)}, with options. An exception from a listener ends the wait, but not the turn. */
    public Turn send(String content, SendOptions options) {
        requireOpen();
        return new TurnExchange(hub, id, content, options).run();
    }

    /** Stops the turn that is running, if there is one. Its {@code send} throws a {@link TurnFailedException}. */
    public ConversationView cancel() {
        return conversations.cancel(id);
    }

    /** Every stored message, oldest first. Pages are fetched as the stream is read. */
    public Stream<ConversationMessage> history() {
        return conversations.history(id);
    }

    /** Follows the events from now on, until the subscription or this handle is closed. */
    public ConversationSubscription follow() {
        synchronized (subscriptions) {
            requireOpen();
            subscriptions.removeIf(ConversationSubscription::isEnded);
            ConversationSubscription subscription = conversations.follow(id);
            subscriptions.add(subscription);
            return subscription;
        }
    }

    /** Listens to the events from now on, until the registration or this handle is closed. */
    public Registration onEvent(Consumer<? super ChatEvent> listener) {
        ConversationSubscription subscription = follow();
        subscription.onEvent(listener);
        return subscription::close;
    }

    /** Deletes the conversation on the server, and closes this handle. */
    public void delete() {
        conversations.delete(id);
        close();
    }

    /** Stops following. The conversation stays on the server, and a {@code send} under way still gets its turn. */
    @Override
    public void close() {
        synchronized (subscriptions) {
            closed = true;
            subscriptions.forEach(ConversationSubscription::close);
            subscriptions.clear();
        }
        hub.leave(id, holder);
    }

    @Override
    public String toString() {
        return "Conversation[" + id + "]";
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The handle of conversation " + id + " is closed");
        }
    }
}
