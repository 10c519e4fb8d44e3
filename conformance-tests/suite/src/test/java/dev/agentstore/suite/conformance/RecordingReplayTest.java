package dev.agentstore.suite.conformance;

import dev.agentstore.testkit.conformance.Conformance;
import dev.agentstore.testkit.schema.RawSchema;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Replays what the real server sent. {@code -Dconformance.recordings=DIR} names another folder in the same format. */
class RecordingReplayTest {
    static final Path BUNDLED = Path.of("..", "real-server", "recordings");

    @TestFactory
    Stream<DynamicNode> recordedTrafficKeepsToTheSchema() {
        String chosen = System.getProperty("conformance.recordings");
        // Tests run in the module's folder, but a person means the one where Maven was started.
        Path folder = chosen == null
                ? BUNDLED
                : Path.of(System.getProperty("maven.startedIn", "")).resolve(chosen);
        return Conformance.of(RawSchema.bundled(), "dev.agentstore.protocol").replay(folder);
    }
}
