package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Revision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The vendor's own history, up to fp-21. */
class RealBumpsTest {
    private static final Protocol PROTOCOL =
            SchemaReader.read(SchemaSource.bundled()).upTo("fp-21");
    private static final List<String> RENAME = List.of("member-renamed:ConnectorSummary.auth_mode");

    @Test
    void theRenameIsTheOnlyWireBreakBetweenReleases() {
        List<String> released = PROTOCOL.revisions().stream()
                .filter(Revision::released)
                .map(Revision::id)
                .toList();

        assertThat(released).hasSize(9);
        assertThat(found(released, Change::breaksWire)).containsExactly(entry("fp-18", RENAME));
    }

    @Test
    void twoOfThe32BumpsBreakTheWire() {
        assertThat(PROTOCOL.revisionIds()).hasSize(33);
        assertThat(found(PROTOCOL.revisionIds(), Change::breaksWire))
                .containsExactly(
                        entry(
                                "fp-10",
                                List.of(
                                        "required-member-removed:CredentialField.doc_label",
                                        "required-member-removed:CredentialField.doc_url",
                                        "required-member-removed:CredentialField.title")),
                        entry("fp-17", RENAME));
    }

    @Test
    void noBumpBreaksJavaSource() {
        assertThat(found(PROTOCOL.revisionIds(), Change::breaksSource)).isEmpty();
    }

    @Test
    void everyBumpButTheNewLabelStyleChangesSomething() {
        assertThat(found(PROTOCOL.revisionIds(), change -> change.rule() != Rule.REVISION_ADDED))
                .hasSize(31)
                .doesNotContainKey("fp-1");
    }

    @Test
    void theRenameIsLocatedWhereItIsDeclared() {
        Change rename = ProtocolDiff.between(PROTOCOL.upTo("fp-16"), PROTOCOL.upTo("fp-17"))
                .get(0);

        assertThat(rename.directions()).containsExactly(Direction.REPLY);
        assertThat(rename.location().file()).isEqualTo("types/connectors.json");
        assertThat(rename.location().pointer()).isEqualTo("/definitions/ConnectorSummary/properties/auth_mode");
    }

    @Test
    void aSchemaEqualsItself() {
        assertThat(ProtocolDiff.between(
                        PROTOCOL, SchemaReader.read(SchemaSource.bundled()).upTo("fp-21")))
                .isEmpty();
    }

    private static Map<String, List<String>> found(List<String> revisions, Predicate<Change> wanted) {
        Map<String, List<String>> found = new LinkedHashMap<>();
        for (int i = 1; i < revisions.size(); i++) {
            found.put(
                    revisions.get(i),
                    ProtocolDiff.between(PROTOCOL.upTo(revisions.get(i - 1)), PROTOCOL.upTo(revisions.get(i))).stream()
                            .filter(wanted)
                            .map(Change::id)
                            .toList());
        }
        found.values().removeIf(List::isEmpty);
        return found;
    }
}
