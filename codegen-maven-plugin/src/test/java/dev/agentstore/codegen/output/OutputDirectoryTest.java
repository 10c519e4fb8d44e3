package dev.agentstore.codegen.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.emit.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputDirectoryTest {

    @Test
    void anEmptyFileThatAKilledBuildLeftIsWrittenOver(@TempDir Path dir) throws IOException {
        Path file = Files.createFile(dir.resolve("A.java"));
        String text = SourceFile.header("A.java") + "class A {}";

        new OutputDirectory(dir).update(List.of(new SourceFile("A.java", text)), List.of());

        assertThat(file).hasContent(text);
    }
}
