package dev.agentstore.codegen.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.load.SchemaSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits that a careless fingerprint would miss, leaving stale code in place. */
class BuildRecordTest {
    private static final FileTime WRITTEN = FileTime.fromMillis(1_000_000);

    @TempDir
    Path dir;

    private Path schema;
    private Path output;
    private BuildRecord run;

    @BeforeEach
    void recordARun() throws IOException {
        schema = Files.writeString(dir.resolve("api.json"), "[1]");
        output = Files.setLastModifiedTime(Files.writeString(dir.resolve("A.java"), "a"), WRITTEN);
        run = BuildRecord.of("settings", Map.of("api.json", "[1]".getBytes(UTF_8)), dir, List.of("A.java"));
        assertThat(isCurrent()).isTrue();
    }

    private boolean isCurrent() {
        return run.isCurrent("settings", SchemaSource.of(schema), dir);
    }

    @Test
    void aSchemaEditOfTheSameLength() throws IOException {
        Files.writeString(schema, "[2]");

        assertThat(isCurrent()).isFalse();
    }

    @Test
    void anOutputEditOfTheSameLength() throws IOException {
        Files.writeString(output, "b");

        assertThat(isCurrent()).isFalse();
    }

    @Test
    void anOutputEditThatKeepsTheTime() throws IOException {
        Files.setLastModifiedTime(Files.writeString(output, "longer"), WRITTEN);

        assertThat(isCurrent()).isFalse();
    }
}
