package dev.agentstore.benchmarks.client;

import java.util.List;
import java.util.Map;

/** The records that a user of Databind or Gson would write by hand, with every member that the payloads have. */
public final class PeerModel {
    private PeerModel() {}

    public record Initialize(String protocolVersion, Program client) {
        static final Initialize REQUEST = new Initialize("2026-08-26", new Program(Client.NAME, Client.VERSION));
    }

    public record Program(String name, String version) {}

    public record AuthContext(String principalId, String issuer, String audience, List<String> scopes) {}

    public record Handshake(
            String protocolVersion,
            Program server,
            AuthContext authContext,
            Map<String, Boolean> capabilities,
            String connectionId) {}

    public record ConversationRef(String conversationId) {}

    public record Model(String providerId, String model) {}

    public record Conversation(
            String conversationId,
            String name,
            String status,
            boolean isProcessing,
            Model model,
            String workspaceId,
            long createdAt,
            long modifiedAt) {}

    public record Send(String conversationId, String content, String idempotencyKey) {}

    public record Receipt(
            String conversationId,
            String messageId,
            String turnId,
            boolean accepted,
            boolean completed,
            boolean replayed) {}

    public record Subscribed(String conversationId, boolean subscribed) {}

    public record Delta(String messageId, String content, boolean replace) {}

    public record Event(String conversationId, long sequence, String eventType, Delta payload) {
        boolean isDeltaOf(String id) {
            return eventType.equals("message.delta") && conversationId.equals(id);
        }
    }

    public record Text(String en, String zh) {}

    public record Item(
            String id,
            String marketplaceId,
            String marketplaceName,
            String entryName,
            String kind,
            String name,
            Text displayName,
            Text profession,
            String description,
            Text displayDescription,
            List<Text> tags,
            List<Text> quickPrompts,
            String avatarUrl,
            String version,
            String sourceKind,
            boolean installed,
            boolean updateAvailable) {}

    public record Store(List<Item> items) {
        int digest() {
            int sum = 0;
            for (Item item : items) {
                sum += item.name.length()
                        + item.quickPrompts.get(item.quickPrompts.size() - 1).zh.length();
            }
            return sum;
        }
    }
}
