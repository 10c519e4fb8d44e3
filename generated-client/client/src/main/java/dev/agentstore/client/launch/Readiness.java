package dev.agentstore.client.launch;

import java.net.URI;

/**
 * What a server announces once it is listening.
 *
 * @param host the address that it is bound to
 * @param port the port that it is bound to
 * @param url the root of its web site, which is not the root of the protocol's routes
 * @param protocolVersion the protocol revision that it speaks
 * @param version the server's own version
 * @param auth {@code disabled-local}, or {@code required} if clients need a token
 */
public record Readiness(String host, int port, URI url, String protocolVersion, String version, String auth) {}
