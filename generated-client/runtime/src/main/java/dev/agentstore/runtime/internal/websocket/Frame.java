package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.error.ProtocolException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What could be read of one message from the server. */
final class Frame {
    /** The message has no id. */
    static final long NO_ID = -1;
    /** The id is null: the server could not read the request's envelope. */
    static final long NULL_ID = -2;
    /** The id is none that this client could have sent. */
    static final long FOREIGN_ID = -3;

    long id = NO_ID;

    @Nullable
    String method;

    boolean hasPayload;

    /** The codec that the result or the params were read with; null if they were skipped. */
    @Nullable
    Codec<?> codec;

    @Nullable
    Object payload;

    @Nullable
    JsonNode error;

    /** Why reading stopped early. */
    @Nullable
    ProtocolException fault;

    boolean isAddressed() {
        return id != NO_ID || method != null;
    }
}
