package dev.agentstore.runtime.protocol;

import java.util.List;

/**
 * How a connection is opened and kept, as the schema's {@code x-connection} states it.
 *
 * @param basePath the path that every HTTP route lies below
 * @param webSocketPath the WebSocket's path below the base
 * @param connectionHeader the HTTP header that carries the connection id
 * @param csrfHeader the header that must equal the CSRF cookie on an authenticated write
 * @param csrfCookie the name of that cookie
 * @param open the method that starts the handshake
 * @param openPath its HTTP path
 * @param confirm the method that ends the handshake
 * @param confirmPath its HTTP path
 * @param probe a harmless method that fails only if the connection is dead
 * @param revisionMember the member that names the revision, in the params and the result of {@code open}
 * @param connectionIdMember the member of that result that holds the connection id
 * @param revisionRefusedCode the error code for a revision that the server does not speak
 * @param deadConnectionCodes the error codes that mean a dead connection id
 * @param ambiguousDeadConnectionCode the error code that means either a dead connection id or a missing resource
 */
public record ConnectionRules(
        String basePath,
        String webSocketPath,
        String connectionHeader,
        String csrfHeader,
        String csrfCookie,
        String open,
        String openPath,
        String confirm,
        String confirmPath,
        String probe,
        String revisionMember,
        String connectionIdMember,
        String revisionRefusedCode,
        List<String> deadConnectionCodes,
        String ambiguousDeadConnectionCode) {

    /** Copies the list. */
    public ConnectionRules {
        deadConnectionCodes = List.copyOf(deadConnectionCodes);
    }
}
