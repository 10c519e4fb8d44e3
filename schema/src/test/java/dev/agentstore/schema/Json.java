package dev.agentstore.schema;

import java.util.List;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The bundled files as trees. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    static final JsonNode ROOT = file(BundledSchema.ROOT);

    private Json() {}

    static JsonNode file(String name) {
        return MAPPER.readTree(BundledSchema.open(name));
    }

    static List<String> typeFiles() {
        return BundledSchema.files().subList(1, BundledSchema.files().size());
    }

    static List<JsonNode> entries(String name) {
        return ROOT.get(name).valueStream().toList();
    }
}
