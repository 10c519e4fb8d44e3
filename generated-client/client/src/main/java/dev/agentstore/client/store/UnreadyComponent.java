package dev.agentstore.client.store;

import dev.agentstore.protocol.model.InstallComponent;
import org.jspecify.annotations.Nullable;

/**
 * A component of an installed item that cannot be used.
 *
 * @param component the component
 * @param state what stands in the way
 * @param detail the same for people, often in the server's words
 * @param connectorId for a connector that the server lists, the id that {@code connectors()} takes
 */
public record UnreadyComponent(
        InstallComponent component,
        ReadyState state,
        String detail,
        @Nullable String connectorId) {}
