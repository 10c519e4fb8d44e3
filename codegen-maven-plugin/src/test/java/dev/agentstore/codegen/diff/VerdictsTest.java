package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.testkit.conformance.value.Values;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Holds each verdict, break or safe, to what really happens: in javac, and with values generated from the raw schemas. */
class VerdictsTest {
    private static final Protocol BASE = Edit.read(Edit.BASE);
    private static final RevisionSchema OLD_SERVER = RawSchema.load(Edit.BASE).newest();

    private static OldClient oldClient;

    @TempDir
    Path temp;

    @BeforeAll
    static void compileTheOldClient(@TempDir Path directory) throws Exception {
        oldClient = new OldClient(BASE, directory);
    }

    @AfterAll
    static void release() throws IOException {
        oldClient.close();
    }

    @Test
    void nothingFailsWithoutAnEdit() throws IOException {
        assertThat(oldClient.compileProgramAgainst(BASE, temp)).isEmpty();
        assertThat(failuresAgainst(OLD_SERVER)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.agentstore.codegen.diff.Edits#all")
    void aSourceBreakIsWhatJavacRefuses(Edit edit) throws IOException {
        Protocol edited = Edit.read(edit.writeTo(temp));
        List<Change> changes = ProtocolDiff.between(BASE, edited);
        String errors = oldClient.compileProgramAgainst(edited, temp);

        assertThat(changes).extracting(Change::rule).contains(edit.rule());
        assertThat(changes.stream().anyMatch(Change::breaksSource))
                .as("%s%n%s%n%s", edit, changes, errors)
                .isEqualTo(!errors.isEmpty());
    }

    @ParameterizedTest
    @MethodSource("dev.agentstore.codegen.diff.Edits#all")
    void aWireBreakIsWhatSomeValueFailsOn(Edit edit) throws IOException {
        Path edited = edit.writeTo(temp);
        List<Change> changes = ProtocolDiff.between(BASE, Edit.read(edited));
        List<String> failures = failuresAgainst(RawSchema.load(edited).newest());

        assertThat(changes.stream().anyMatch(Change::breaksWire))
                .as("%s%n%s%n%s", edit, changes, failures)
                .isEqualTo(!failures.isEmpty());
    }

    /** The server gets what the old schema allows, and the old client's own codecs read what the server may answer. */
    private static List<String> failuresAgainst(RevisionSchema server) {
        List<String> failures = new ArrayList<>();
        for (MethodSchema old : OLD_SERVER.methods()) {
            MethodSchema now = server.method(old.name()).orElse(null);
            if (now == null) {
                failures.add("there is no " + old.name());
                continue;
            }
            for (JsonNode params : Values.covering(old.paramsSchema())) {
                now.paramsSchema().validate(params).forEach(problem -> failures.add(problem.toString()));
                now.paramsSchema().undeclared(params).forEach(problem -> failures.add(problem.toString()));
            }
            for (JsonNode result : Values.covering(now.resultSchema())) {
                try {
                    oldClient.resultCodec(old.name()).fromTree(result);
                } catch (ProtocolException e) {
                    failures.add(e.getMessage());
                }
            }
        }
        return failures;
    }
}
