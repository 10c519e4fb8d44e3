package dev.agentstore.suite.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.conformance.ConformanceFailure;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Shows that the checks can fail: each fault is edited into the real generated source, compiled, and must be caught. */
class SeededFaultsTest {
    private static final RawSchema SCHEMA = RawSchema.bundled();
    /** Not simply the newest, so that the expected inputs outlive a bump. */
    private static final String USUAL_REVISION = "fp-21";

    @TempDir
    Path classes;

    static Stream<Named<JsonNode>> faults() throws IOException {
        try (InputStream in = SeededFaultsTest.class.getResourceAsStream("seeded-faults.json")) {
            return JsonMapper.shared()
                    .readTree(in)
                    .valueStream()
                    .map(fault -> Named.of(fault.path("fault").asString(), fault));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void isCaught(JsonNode fault) throws IOException {
        String file = fault.path("file").asString();
        String subject = fault.path("subject").asString();
        Mutant mutant = Mutant.compile(file, edited(Mutant.source(file), fault), classes);

        List<ConformanceFailure> failures =
                check(mutant, subject, fault.path("revision").asString(USUAL_REVISION));

        assertThat(failures)
                .filteredOn(
                        failure -> failure.check().equals(fault.path("check").asString()))
                .as("among %s", failures)
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure.getMessage())
                            .startsWith(subject + " ")
                            .contains(failure.input().orElse(""));
                    assertThat(failure.input())
                            .isEqualTo(fault.optional("input").map(JsonNode::toString));
                });
    }

    @Test
    void aFileThatIsCompiledAgainUneditedPasses() throws IOException {
        Mutant unedited = Mutant.compile("model/RunView", Mutant.source("model/RunView"), classes);

        assertThat(check(unedited, "run/get", USUAL_REVISION)).isEmpty();
    }

    private static List<ConformanceFailure> check(Mutant mutant, String subject, String revision) {
        return Conformance.of(SCHEMA, Mutant.PACKAGE, mutant)
                .revisions(revision)
                .only(subject)
                .tries(0)
                .run();
    }

    private static String edited(String source, JsonNode fault) {
        String replacement = fault.path("with").asString();
        if (fault.has("swap")) {
            String other = fault.path("swap").asString();
            return source.replace(other, "\0").replace(replacement, other).replace("\0", replacement);
        }
        String wrappedAnyhow = Arrays.stream(fault.path("replace").asString().split(" "))
                .map(Pattern::quote)
                .collect(Collectors.joining("\\s+"));
        Matcher place = Pattern.compile(wrappedAnyhow).matcher(source);
        assertThat(place.find())
                .as("the generated source has %s", fault.path("replace"))
                .isTrue();
        return place.replaceFirst(Matcher.quoteReplacement(replacement));
    }
}
