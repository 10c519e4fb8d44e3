package dev.agentstore.client.connector;

import org.jspecify.annotations.Nullable;

/**
 * How an OAuth flow ended.
 *
 * @param connectorId the connector's id
 * @param status how it ended
 * @param error why it failed, if it did
 */
public record Authorization(
        String connectorId, Status status, @Nullable String error) {

    /** Whether the connector is authorized now. */
    public boolean isAuthenticated() {
        return status == Status.AUTHENTICATED;
    }

    /** The ends that a flow can have. */
    public enum Status {
        /** The server holds a valid token. */
        AUTHENTICATED,
        /** The flow could not start, or the provider refused. */
        FAILED,
        /** The person did not finish in time. The flow is not cancelled, and may still succeed. */
        TIMED_OUT
    }
}
