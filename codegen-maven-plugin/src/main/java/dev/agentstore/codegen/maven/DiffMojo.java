package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.diff.ProtocolDiff;
import dev.agentstore.codegen.diff.Report;
import dev.agentstore.codegen.model.Protocol;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Compares the schema with a baseline, which is another file or an earlier revision, and fails on a change that breaks
 * the wire or Java source unless it is acknowledged. It needs no project.
 */
@Mojo(name = "diff", defaultPhase = LifecyclePhase.VERIFY, requiresProject = false, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class DiffMojo extends SchemaGoal {
    /**
     * The root document of the old schema. By default the new schema if a baseline revision is given, and otherwise the
     * schema that ships with the plugin.
     */
    @Parameter(property = "agent-store.baseline")
    @Nullable
    File baseline;

    /** The old revision. By default the old schema's newest. */
    @Parameter(property = "agent-store.baselineRevision")
    @Nullable
    String baselineRevision;

    /** The breaks to accept, each by the id that the report gives it: the rule, a colon and the subject. */
    @Parameter(property = "agent-store.acknowledged")
    List<String> acknowledged = List.of();

    /** Where to write the report as JSON. */
    @Parameter(property = "agent-store.report", defaultValue = "target/agent-store-diff.json")
    File report;

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        Report outcome = compare();
        outcome.lines().forEach(getLog()::info);
        write(outcome);
        outcome.unusedAcknowledgements().forEach(id -> getLog().warn("No break has the acknowledged id " + id));
        if (!outcome.passes()) {
            throw new MojoFailureException("The schema has breaking changes. Undo them, or list them in <acknowledged>"
                    + " or with -Dagent-store.acknowledged=" + String.join(",", outcome.breakIds()));
        }
    }

    private Report compare() throws MojoFailureException {
        if (schema == null && baseline == null && baselineRevision == null) {
            throw new MojoFailureException(
                    "There is nothing to compare. Name your schema with -Dagent-store.schema=FILE,"
                            + " an older one with -Dagent-store.baseline=FILE, or an older revision with"
                            + " -Dagent-store.baselineRevision=ID.");
        }
        File oldSchema = baseline == null && baselineRevision != null ? schema : baseline;
        Protocol whole = SchemaReader.read(source(schema));
        Protocol oldWhole = Objects.equals(oldSchema, schema) ? whole : SchemaReader.read(source(oldSchema));
        Protocol before = oldWhole.upTo(baselineRevision);
        Protocol after = whole.upTo(revision);
        return new Report(
                label(oldSchema, before),
                label(schema, after),
                ProtocolDiff.between(before, after),
                acknowledged.stream()
                        .filter(Objects::nonNull)
                        .map(String::strip)
                        .filter(id -> !id.isEmpty())
                        .collect(Collectors.toSet()));
    }

    private static String label(@Nullable File file, Protocol protocol) {
        return protocol.newestRevision().id() + " of " + (file == null ? "the bundled schema" : file);
    }

    private void write(Report outcome) throws MojoExecutionException {
        Path file = report.toPath().toAbsolutePath();
        try {
            Files.createDirectories(Objects.requireNonNullElse(file.getParent(), file));
            Files.writeString(file, outcome.json());
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot write the report to " + file + ": " + e, e);
        }
        getLog().info("Wrote " + file);
    }
}
