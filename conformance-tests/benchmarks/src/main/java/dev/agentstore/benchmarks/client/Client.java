package dev.agentstore.benchmarks.client;

/** A contender. Each answer comes out of typed objects, so that it can be checked. */
interface Client {
    String NAME = "benchmark";
    String VERSION = "1.0";

    String conversationName(String conversationId);

    /** Loads the classes of the named client only. */
    static Client connect(String name, String url) {
        return switch (name) {
            case Clients.OURS -> new OurClient(url);
            case Clients.LSP4J_JDK -> new Lsp4jClient(new JdkSocket(), url);
            case Clients.LSP4J_OKHTTP -> new Lsp4jClient(new OkHttpSocket(OkHttpClients.noDelay()), url);
            case Clients.PLAIN -> new PlainClient(new OkHttpSocket(OkHttpClients.noDelay()), url);
            case Clients.PLAIN_STOCK -> new PlainClient(new OkHttpSocket(OkHttpClients.stock()), url);
            case Clients.HANDSHAKE_PER_CALL -> new PlainHttpClient(url, true);
            case Clients.PLAIN_HTTP -> new PlainHttpClient(url, false);
            default -> throw new IllegalArgumentException("No client is called " + name);
        };
    }
}
