package dev.agentstore.testkit.fake.internal.connection;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The handshake state behind one connection id. Guarded by the timeline's lock. */
public final class Connection {
    public enum Phase {
        NEW,
        OPENED,
        READY,
        DEAD
    }

    public final String id = Ids.next();
    public Phase phase = Phase.NEW;

    /** The client's name and version, which scope its idempotency keys. */
    public JsonNode client = Json.NULL;

    private final @Nullable Outbox outbox;

    /** The outbox is null for a connection that was made over HTTP. */
    public Connection(@Nullable Outbox outbox) {
        this.outbox = outbox;
    }

    public Outbox outbox() {
        if (outbox == null) {
            throw Refusal.invalid("subscriptions need a WebSocket");
        }
        return outbox;
    }
}
