package dev.agentstore.client.conversation;

import dev.agentstore.client.internal.setup.Catalog;
import dev.agentstore.client.internal.setup.UnseenConversation;
import dev.agentstore.client.store.LookupException;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.method.ProtocolRevisions;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationDeleteParams;
import dev.agentstore.protocol.model.ConversationDeleteResult;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import java.util.stream.Stream;

/** Conversations: the protocol's methods, and on top of them handles, subscriptions and history. */
public final class Conversations extends ConversationsStub {
    private final ConversationHub hub;

    /** Make one for each session: it counts who shares each subscription on the server. */
    public Conversations(Session session) {
        super(session);
        this.hub = new ConversationHub(session);
    }

    /** Creates a conversation with the server's default model. */
    public Conversation open() {
        return open(ConversationCreateParams.builder().build());
    }

    /** Creates a conversation. If it cannot then be followed, it is removed again. */
    public Conversation open(ConversationCreateParams params) {
        ConversationView view = create(params);
        try {
            return new Conversation(this, hub, view.conversationId());
        } catch (AgentStoreException e) {
            try {
                UnseenConversation.discard(hub.session(), params, view);
            } catch (AgentStoreException leftBehind) {
                e.addSuppressed(leftBehind);
            }
            throw e;
        }
    }

    /**
     * Creates a conversation with an installed agent, given by its name, id or store entry.
     *
     * @throws LookupException if that names no single installed agent
     * @throws ProtocolException if the server is older than revision fp-4
     */
    public Conversation openWithAgent(String agent) {
        ConversationCreateParams.Builder params = ConversationCreateParams.builder();
        requireRevisionFor("openWithAgent", params.agentId(agent).build());
        return open(params.agentId(new Catalog(hub.session()).agent(agent).id()).build());
    }

    /**
     * Creates a conversation with the leader of an installed team, given by its name, id or store entry.
     *
     * @throws LookupException if that names no single installed team
     * @throws ProtocolException if the server is older than revision fp-5
     */
    public Conversation openWithTeam(String team) {
        ConversationCreateParams.Builder params = ConversationCreateParams.builder();
        requireRevisionFor("openWithTeam", params.teamId(team).build());
        return open(params.teamId(new Catalog(hub.session()).team(team).id()).build());
    }

    /** A handle for a conversation that exists. */
    public Conversation attach(String conversationId) {
        return new Conversation(this, hub, get(conversationId).conversationId());
    }

    /**
     * Follows a conversation's events from now on.
     *
     * @throws TransportException over HTTP, which has no events
     */
    public ConversationSubscription follow(String conversationId) {
        return follow(conversationId, FollowOptions.defaults());
    }

    /** Like {@link #follow(String)}, with options. */
    public ConversationSubscription follow(String conversationId, FollowOptions options) {
        hub.requireNotifications("use Conversation.send and history, which work over HTTP");
        ConversationFeed feed = new ConversationFeed(hub, conversationId, options);
        feed.open(hub.session());
        return feed;
    }

    /** Every stored message, oldest first. Pages are fetched as the stream is read. */
    public Stream<ConversationMessage> history(String conversationId) {
        return new Transcript(hub.session(), conversationId).all();
    }

    /** Deletes a conversation, and ends this client's subscriptions to it. */
    @Override
    public ConversationDeleteResult delete(ConversationDeleteParams params) {
        ConversationDeleteResult result = super.delete(params);
        hub.end(params.conversationId());
        return result;
    }

    /** The call itself would refuse too, but only after the lookup, and in terms of a param that the user never wrote. */
    private void requireRevisionFor(String feature, ConversationCreateParams params) {
        String spoken = hub.session().revision();
        if (!fit(params, spoken)) {
            String needed = ProtocolRevisions.ALL.all().stream()
                    .filter(revision -> fit(params, revision))
                    .findFirst()
                    .orElseThrow();
            throw new ProtocolException(
                    ProtocolException.Kind.UNSUPPORTED_BY_REVISION,
                    feature + " needs revision " + needed + " or later, but the server speaks " + spoken);
        }
    }

    private static boolean fit(ConversationCreateParams params, String revision) {
        try {
            ConversationsMethods.CREATE.encodeParams(params, revision);
            return true;
        } catch (ProtocolException e) {
            return e.kind() != ProtocolException.Kind.UNSUPPORTED_BY_REVISION;
        }
    }
}
