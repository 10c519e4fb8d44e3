package dev.agentstore.suite.live;

import dev.agentstore.client.launch.SpawnOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What the real server asked the stub model. Steering a step that has not reached its model yet fails the run. */
public final class ModelLog {
    private final Path file;

    public ModelLog(Path folder) throws IOException {
        file = Files.createFile(folder.resolve("model.jsonl"));
    }

    /** For a server whose model writes this log. */
    public SpawnOptions spawnOptions() {
        return SpawnOptions.builder().env("MODEL_STUB_LOG", file.toString()).build();
    }

    /** The planner sees the goal before a step does, in a prompt that lists the participants. */
    public boolean aStepHasAsked(String goal) {
        try (Stream<String> requests = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return requests.anyMatch(request -> request.contains(goal) && !request.contains("PARTICIPANTS:"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
