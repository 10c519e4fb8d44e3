package dev.agentstore.testkit.schema;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.AnnotationKeyword;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One revision's named types, and the validator that knows them. */
final class Definitions {
    static {
        ValidatorLogging.expectNoBackend();
    }

    private static final Dialect DRAFT_7 = Dialect.builder(Dialects.getDraft7())
            .unknownKeywordFactory((keyword, context) -> new AnnotationKeyword(keyword))
            .build();

    private final ObjectNode types = JsonNodeFactory.instance.objectNode();
    private final Map<JsonNode, ValueSchema> schemas = new ConcurrentHashMap<>();
    private @Nullable Schema root;
    private int compiled;

    Definitions(LinkedDocument document, RevisionFilter filter) {
        document.definitions().forEachEntry((name, type) -> types.set(name, filter.apply(type)));
    }

    JsonNode type(String name) {
        return types.path(name);
    }

    /** Equal nodes share one instance, so that walking a recursive type ends and each is compiled once. */
    ValueSchema schemaOf(JsonNode node) {
        return schemas.computeIfAbsent(node, key -> new ValueSchema(key, this));
    }

    synchronized Schema compile(JsonNode node) {
        if (root == null) {
            root = SchemaRegistry.withDialects(
                            List.of(DRAFT_7), registry -> registry.schemaLoader(loader -> loader.block(iri -> true)))
                    .getSchema(JsonNodeFactory.instance.objectNode().set("definitions", types));
        }
        return root.getSchemaContext().newSchema(SchemaLocation.of("#/inline/" + compiled++), node, root);
    }
}
