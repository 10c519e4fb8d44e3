package dev.agentstore.benchmarks.workload;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Made-up payloads, the same in every run. Keys are sorted, as the real server sends them on a WebSocket. */
final class Payloads {
    static final JsonMapper JSON = new JsonMapper();
    static final String ID = "01a2d710-d96a-7f60-9783-80e4aa71993b";
    static final String MESSAGE_ID = "01a2d710-da1a-7cb2-91f2-01a802adb382";
    static final String CONVERSATION_NAME = "demo";

    private static final List<String> ENGLISH = List.of(
            "agent",
            "builds",
            "reviews",
            "the",
            "database",
            "schema",
            "and",
            "writes",
            "release",
            "notes",
            "for",
            "frontend",
            "tests",
            "with",
            "a",
            "security",
            "checklist",
            "weekly",
            "report",
            "design");
    private static final List<String> CHINESE =
            List.of("网站", "工程师", "起草", "接口", "周报", "助手", "审查", "数据库", "安全", "设计", "测试", "发布");
    private static final List<String> MARKETS = List.of("experts", "skills", "connectors");
    private static final List<String> KINDS = List.of("agent", "skill", "connector");

    private final Random random = new Random(438);

    static JsonNode conversation() {
        return JSON.readTree("""
                {"conversation_id":"%s","created_at":1798904535389,"is_processing":false,
                 "model":{"model":"scripted","provider_id":"01a2d710-d94c-7e50-af40-2365ee5912df"},
                 "modified_at":1798904535389,"name":"%s","status":"pending",
                 "workspace_id":"01a2d710-d895-7a92-b06c-09665f698276"}""".formatted(ID, CONVERSATION_NAME));
    }

    static JsonNode receipt() {
        return JSON.readTree("""
                {"accepted":true,"completed":false,"conversation_id":"%s","message_id":"%s","replayed":false,
                 "result_error":null,"result_error_code":null,"result_error_retryable":null,"result_ok":null,
                 "result_text":null,"turn_id":"%2$s"}""".formatted(ID, MESSAGE_ID));
    }

    static JsonNode subscribed(String idMember, boolean subscribed) {
        return JSON.createObjectNode().put(idMember, ID).put("subscribed", subscribed);
    }

    static String delta(int sequence, String text) {
        ObjectNode message = JSON.createObjectNode().put("jsonrpc", "2.0").put("method", "conversation/event");
        ObjectNode params = message.putObject("params").put("conversation_id", ID);
        params.put("event_type", "message.delta")
                .putObject("payload")
                .put("content", text)
                .put("message_id", MESSAGE_ID)
                .put("replace", false);
        params.put("sequence", sequence);
        return message.toString();
    }

    /** A listing of about 1 KB an item, in English and Chinese. */
    ObjectNode store(int size) {
        ObjectNode store = JSON.createObjectNode();
        ArrayNode items = store.putArray("items");
        for (int i = 0; i < size; i++) {
            String market = MARKETS.get(i % MARKETS.size());
            String entry = english(2).replace(' ', '-') + "-" + i;
            ObjectNode item = items.addObject()
                    .put("avatar_url", "/api/app-server/store/" + market + "/entries/" + entry + "/assets/face.svg")
                    .put("description", english(12));
            item.set("display_description", bilingual(12));
            item.set("display_name", bilingual(2));
            item.put("entry_name", entry)
                    .put("id", market + "/" + entry)
                    .put("installed", i % 10 == 0)
                    .put("kind", KINDS.get(i % KINDS.size()))
                    .put("marketplace_id", market)
                    .put("marketplace_name", market)
                    .put("name", chinese(2));
            item.set("profession", bilingual(1));
            item.putArray("quick_prompts").add(bilingual(4)).add(bilingual(4));
            item.put("source_kind", "directory");
            item.putArray("tags").add(bilingual(1)).add(bilingual(1));
            item.put("update_available", false).put("version", "1." + i % 7 + ".0");
        }
        return store;
    }

    /** What each client must work out from its own objects. */
    static String digest(JsonNode store) {
        int sum = 0;
        for (JsonNode item : store.required("items")) {
            sum += item.required("name").stringValue().length()
                    + item.at("/quick_prompts/1/zh").stringValue().length();
        }
        return Integer.toString(sum);
    }

    String english(int words) {
        return words(ENGLISH, words, " ");
    }

    private String chinese(int words) {
        return words(CHINESE, words, "");
    }

    private JsonNode bilingual(int words) {
        return JSON.createObjectNode().put("en", english(words)).put("zh", chinese(words));
    }

    private String words(List<String> vocabulary, int count, String separator) {
        return Stream.generate(() -> vocabulary.get(random.nextInt(vocabulary.size())))
                .limit(count)
                .collect(joining(separator));
    }
}
