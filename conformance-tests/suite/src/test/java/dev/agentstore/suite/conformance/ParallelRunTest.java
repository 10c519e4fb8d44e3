package dev.agentstore.suite.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.schema.RawSchema;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Runs the kit's tests as JUnit's parallel mode does: several at once, and after it has closed their streams. */
class ParallelRunTest {
    private final Conformance conformance = Conformance.of(RawSchema.bundled(), Mutant.PACKAGE);

    @Test
    void theChecksPass() {
        expectAllPass(conformance
                .revisions("fp-1", "fp-21")
                .only("skill/get", "market/remove", "run/cancel", "conversation/list-changed")
                .tries(1)
                .tests());
    }

    @Test
    void theReplayPasses() {
        expectAllPass(conformance.replay(RecordingReplayTest.BUNDLED));
    }

    private static void expectAllPass(Stream<DynamicNode> nodes) {
        List<DynamicTest> tests;
        try (nodes) {
            tests = nodes.flatMap(ParallelRunTest::testsIn).toList();
        }

        assertThat(tests.parallelStream().map(test -> catchThrowable(test.getExecutable()::execute)))
                .containsOnlyNulls();
    }

    private static Stream<DynamicTest> testsIn(DynamicNode node) {
        return node instanceof DynamicContainer container
                ? container.getChildren().flatMap(ParallelRunTest::testsIn)
                : Stream.of((DynamicTest) node);
    }
}
