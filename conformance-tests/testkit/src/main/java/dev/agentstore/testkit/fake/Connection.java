package dev.agentstore.testkit.fake;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The handshake state behind one connection id. Guarded by the {@link Timeline}'s lock. */
final class Connection {
    enum Phase {
        NEW,
        OPENED,
        READY,
        DEAD
    }

    final String id = Ids.next();
    Phase phase = Phase.NEW;

    /** The client's name and version, which scope its idempotency keys. */
    JsonNode client = Json.NULL;

    private final @Nullable Outbox outbox;

    /** The outbox is null for a connection that was made over HTTP. */
    Connection(@Nullable Outbox outbox) {
        this.outbox = outbox;
    }

    Outbox outbox() {
        if (outbox == null) {
            throw FakeError.invalid("subscriptions need a WebSocket");
        }
        return outbox;
    }
}
