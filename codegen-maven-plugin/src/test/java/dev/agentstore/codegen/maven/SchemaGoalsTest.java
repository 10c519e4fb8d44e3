package dev.agentstore.codegen.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.schema.BundledSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The goals diff, docs and copy-schema. */
class SchemaGoalsTest {
    private static final String RENAME = "member-renamed:ConnectorSummary.auth_mode";

    private final List<String> log = new ArrayList<>();

    @TempDir
    Path temp;

    @Test
    void aBreakFailsTheBuildAfterBothReportsAreOut() {
        DiffMojo diff = diff("fp-16", "fp-17");

        assertThatThrownBy(diff::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageEndingWith("-Dagent-store.acknowledged=" + RENAME);
        assertThat(log).containsSubsequence("Breaks the wire (1)", "  " + RENAME + "  [reply]", "Safe (1)");
        JsonNode change = JsonMapper.shared().readTree(diff.report).at("/changes/0");
        assertThat(change.get("rule").asString()).isEqualTo("member-renamed");
        assertThat(change.get("verdict").asString()).isEqualTo("breaks-wire");
        assertThat(change.get("directions").toString()).isEqualTo("[\"reply\"]");
        assertThat(change.at("/location/line").asInt()).isPositive();
        assertThat(change.get("acknowledged").asBoolean()).isFalse();
    }

    @Test
    void anAcknowledgedBreakPassesAndAnIdleAcknowledgementIsNamed() throws Exception {
        DiffMojo diff = diff("fp-16", "fp-17");
        diff.acknowledged = List.of(" " + RENAME, "method-removed:ping");

        diff.execute();

        assertThat(log)
                .contains(
                        "  " + RENAME + "  [reply, acknowledged]",
                        "No break has the acknowledged id method-removed:ping");
    }

    @Test
    void theSuggestedAcknowledgementsAreEnough() throws Exception {
        DiffMojo diff = diff("fp-9", "fp-17");
        diff.acknowledged = List.of(RENAME);
        String message = catchThrowable(diff::execute).getMessage();

        diff.acknowledged = List.of(message.substring(message.indexOf('=') + 1).split(",", -1));

        assertThat(diff.acknowledged).hasSize(4);
        diff.execute();
    }

    @Test
    void anEditedCopyIsComparedWithTheBundledSchema() throws Exception {
        Path copy = BundledSchema.copyTo(temp);
        Files.writeString(copy, Files.readString(copy).replace("\"importEntry\"", "\"fetchEntry\""));
        DiffMojo diff = diff(null, null);
        diff.schema = copy.toFile();

        assertThatThrownBy(diff::execute).hasMessageEndingWith("=java-name-changed:market/entry-import");
        assertThat(log).contains("Breaks Java source (1)");
    }

    @Test
    void aBaselineRevisionAloneIsOneOfTheSameSchema() throws Exception {
        DiffMojo diff = diff("v1", "v2");
        diff.schema = Schemas.LIBRARY.toFile();

        diff.execute();

        assertThat(log).startsWith("Changes from v1 of " + diff.schema + " to v2 of " + diff.schema);
    }

    @Test
    void aComparisonThatCannotFailOrCannotBeMadeIsRefused() {
        assertThatThrownBy(diff(null, null)::execute).hasMessageContaining("nothing to compare");
        assertThatThrownBy(diff("fp16", null)::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("Did you mean \"fp-16\"?");
    }

    @Test
    void theCheckFailsOnAStaleReferenceAndWritesNothing() throws Exception {
        DocsMojo docs = logged(new DocsMojo());
        docs.plugin = unconfigured();
        docs.docsDirectory = temp.toFile();
        docs.revision = "2026-08-26";
        docs.execute();
        docs.check = true;
        docs.execute();

        docs.revision = "2026-09-11";

        assertThatThrownBy(docs::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("methods.md");
        assertThat(temp.resolve("methods.md")).content().doesNotContain("run/plan");
    }

    @Test
    void copyingAgainKeepsEdits() throws Exception {
        CopySchemaMojo copy = logged(new CopySchemaMojo());
        copy.schemaDirectory = temp.toFile();
        copy.execute();
        Path root = temp.resolve(BundledSchema.ROOT);
        String edited = Files.readString(root).replace("Lists the skills.", "Mine.");
        Files.writeString(root, edited);

        assertThatThrownBy(copy::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining(BundledSchema.ROOT);
        assertThat(Files.readString(root)).isEqualTo(edited);
    }

    private DiffMojo diff(String baselineRevision, String revision) {
        DiffMojo diff = logged(new DiffMojo());
        diff.plugin = unconfigured();
        diff.baselineRevision = baselineRevision;
        diff.revision = revision;
        diff.report = temp.resolve("target/diff.json").toFile();
        return diff;
    }

    private static PluginDescriptor unconfigured() {
        PluginDescriptor plugin = new PluginDescriptor();
        plugin.setPlugin(new Plugin());
        return plugin;
    }

    private <M extends Mojo> M logged(M mojo) {
        mojo.setLog(new SystemStreamLog() {
            @Override
            public void info(CharSequence line) {
                log.add(line.toString());
            }

            @Override
            public void warn(CharSequence line) {
                log.add(line.toString());
            }
        });
        return mojo;
    }
}
