package dev.agentstore.client.internal.subscription;

import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.runtime.error.AgentStoreException;
import java.util.List;

/**
 * What a {@link Hub} tells those who follow one id. No method may block for long or run a user's code. A follower
 * that overrides none only keeps the server's subscription alive.
 *
 * @param <E> the type of event
 */
public interface Follower<E> {

    /** Live events, in order of arrival. The list is shared and must not be changed. */
    default void received(List<E> events, int weight) {}

    /** Live events may have been missed. */
    default void missed(ResyncCause cause) {}

    /** Something went wrong. Unless it {@code recovers}, no event comes until the follower is rearmed. */
    default void failed(AgentStoreException error, boolean recovers) {}

    /** The client was closed, or what was followed no longer exists. */
    default void ended() {}
}
