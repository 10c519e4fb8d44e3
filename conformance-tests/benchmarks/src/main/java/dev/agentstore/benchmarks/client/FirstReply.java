package dev.agentstore.benchmarks.client;

/** {@code FirstReply CLIENT URL CONVERSATION}: connects, makes one call and prints a member of its result. */
public final class FirstReply {
    private FirstReply() {}

    public static void main(String[] args) {
        System.out.println(Client.connect(args[0], args[1]).conversationName(args[2]));
        System.exit(0);
    }
}
