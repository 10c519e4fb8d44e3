package dev.agentstore.client.conversation;

import dev.agentstore.client.internal.subscription.Streams;
import dev.agentstore.protocol.model.ConversationMessage;
import dev.agentstore.protocol.model.ConversationMessagesPage;
import dev.agentstore.protocol.model.ConversationMessagesParams;
import dev.agentstore.protocol.model.MessageRole;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.runtime.protocol.Caller;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/** Pages through the stored messages of one conversation. */
final class Transcript {
    private static final long LARGEST_PAGE = 200;
    private static final long USUAL_TURN = 50;

    /** Without a cursor the server starts from the oldest message; with an empty one, from the newest. */
    private static final String NEWEST = "";

    private final ConversationsStub conversations;
    private final String id;

    Transcript(Caller caller, String id) {
        this.conversations = new ConversationsStub(caller);
        this.id = id;
    }

    /** Every message, oldest first, fetched as the stream is read. */
    Stream<ConversationMessage> all() {
        return Streams.of(new Iterator<ConversationMessage>() {
            private Iterator<ConversationMessage> items = Collections.emptyIterator();
            private long pagesRead;
            private boolean hasMore = true;

            @Override
            public boolean hasNext() {
                // The server takes out hidden rows after paging, so an empty page is not the end.
                while (!items.hasNext() && hasMore) {
                    ConversationMessagesPage page = conversations.messages(
                            query(LARGEST_PAGE).page(pagesRead + 1).build());
                    pagesRead++;
                    items = page.items().iterator();
                    hasMore = page.hasMore();
                }
                return items.hasNext();
            }

            @Override
            public ConversationMessage next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return items.next();
            }
        });
    }

    ConversationMessagesPage newest(long count) {
        return conversations.messages(query(count).cursor(NEWEST).build());
    }

    /** What lies between a user's message and the next one, oldest first. Empty if the message is not stored. */
    List<ConversationMessage> replyTo(String messageId) {
        Deque<ConversationMessage> reply = new ArrayDeque<>();
        ConversationMessagesPage page = newest(USUAL_TURN);
        while (true) {
            List<ConversationMessage> items = page.items();
            for (int i = items.size() - 1; i >= 0; i--) {
                ConversationMessage message = items.get(i);
                if (message.messageId().equals(messageId)) {
                    return List.copyOf(reply);
                } else if (message.role().equals(MessageRole.USER)) {
                    reply.clear();
                } else {
                    reply.addFirst(message);
                }
            }
            if (!page.hasMore() || items.isEmpty()) {
                return List.of();
            }
            String before = items.get(0).createdAt() + ":" + items.get(0).messageId();
            page = conversations.messages(query(LARGEST_PAGE).cursor(before).build());
        }
    }

    private ConversationMessagesParams.Builder query(long size) {
        return ConversationMessagesParams.builder().conversationId(id).pageSize(size);
    }
}
