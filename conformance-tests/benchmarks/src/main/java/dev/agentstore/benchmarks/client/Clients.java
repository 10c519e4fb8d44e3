package dev.agentstore.benchmarks.client;

import java.util.List;

/** The contenders' names, as the report prints them. */
public final class Clients {
    public static final String OURS = "ours";
    public static final String VENDOR = "vendor's client";
    public static final String LSP4J_JDK = "LSP4J, JDK WebSocket";
    public static final String LSP4J_OKHTTP = "LSP4J, OkHttp";
    public static final String PLAIN = "plain client";
    public static final String PLAIN_STOCK = "plain client, stock OkHttp";
    public static final String PLAIN_HTTP = "plain client, one handshake";
    public static final String HANDSHAKE_PER_CALL = "handshake per call";

    private Clients() {}

    /** Parts of the names of the jars that a user of this client has on the class path. */
    public static List<String> libraries(String name) {
        return switch (name) {
            case OURS -> List.of("agent-store-", "jackson", "okhttp", "okio", "kotlin");
            case LSP4J_JDK -> List.of("lsp4j", "gson");
            case LSP4J_OKHTTP -> List.of("lsp4j", "gson", "okhttp", "okio", "kotlin");
            default -> List.of("jackson", "okhttp", "okio", "kotlin");
        };
    }
}
