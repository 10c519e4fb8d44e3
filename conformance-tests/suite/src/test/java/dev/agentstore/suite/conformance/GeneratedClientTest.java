package dev.agentstore.suite.conformance;

import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.schema.RawSchema;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Holds the prebuilt client to the schema. {@code -Dconformance.seed} and {@code -Dconformance.tries} vary the run. */
class GeneratedClientTest {
    private static final String REVISION_OF_THE_GUIDE = "2026-09-18";

    @TestFactory
    Stream<DynamicNode> keepsToTheSchema() {
        RawSchema schema = RawSchema.bundled();
        List<String> others = List.of(REVISION_OF_THE_GUIDE, schema.newest().revision());
        String[] revisions = schema.revisions().stream()
                .filter(id -> schema.releasedRevisions().contains(id) || others.contains(id))
                .toArray(String[]::new);
        return Conformance.of(schema, "dev.agentstore.protocol")
                .revisions(revisions)
                .seed(Long.getLong("conformance.seed", 0))
                .tries(Integer.getInteger("conformance.tries", 3))
                .tests();
    }
}
