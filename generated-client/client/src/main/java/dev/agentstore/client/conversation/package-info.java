/** Conversations: streamed turns, live events and history. */
@NullMarked
package dev.agentstore.client.conversation;

import org.jspecify.annotations.NullMarked;
