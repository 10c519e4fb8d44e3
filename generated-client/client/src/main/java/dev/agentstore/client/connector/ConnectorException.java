package dev.agentstore.client.connector;

import dev.agentstore.runtime.error.OperationException;
import org.jspecify.annotations.Nullable;

/** An OAuth flow could not be seen through. The code is {@code connector_not_found} or {@code interrupted}. */
public final class ConnectorException extends OperationException {
    private static final long serialVersionUID = 1L;

    private ConnectorException(String code, String message, @Nullable Throwable cause) {
        super(code, false, message, cause);
    }

    static ConnectorException notFound(String idOrName) {
        return new ConnectorException(
                "connector_not_found",
                "No installed connector has the id or name \"" + idOrName
                        + "\". Install it with store().install first.",
                null);
    }

    static ConnectorException interrupted(String idOrName, InterruptedException cause) {
        return new ConnectorException(
                "interrupted", "Interrupted while authorizing the connector \"" + idOrName + "\".", cause);
    }
}
