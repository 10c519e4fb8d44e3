package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.emit.SourceFile;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.output.OutputDirectory;
import dev.agentstore.codegen.reference.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pins the text of the output. After an intended change, run with {@code -Dgolden.update} and read the diff. */
class GoldenOutputTest {
    private static final Path EXPECTED = Schemas.RESOURCES.resolve("golden/library/java");

    @Test
    void theLibrarySchemaGivesTheCommittedSource() throws IOException {
        List<SourceFile> sources = JavaEmitter.emit(Schemas.read(Schemas.LIBRARY), "library");
        if (System.getProperty("golden.update") != null) {
            new OutputDirectory(EXPECTED).update(sources, List.of());
        }

        try (Stream<Path> files = Files.walk(EXPECTED)) {
            assertThat(files.filter(Files::isRegularFile)).hasSameSizeAs(sources);
        }
        sources.forEach(source -> assertThat(EXPECTED.resolve(source.path())).hasContent(source.text()));
    }

    @Test
    void theLibrarySchemaGivesTheCommittedReference() throws IOException {
        Path expected = EXPECTED.resolveSibling("reference");
        Reference reference = new Reference(Schemas.read(Schemas.LIBRARY));
        if (System.getProperty("golden.update") != null) {
            reference.writeTo(expected);
        }

        assertThat(reference.stalePages(expected)).isEmpty();
    }

    @Test
    void theOutputIsTheSameInEveryLocale() {
        Locale usual = Locale.getDefault();
        List<SourceFile> expected = JavaEmitter.emit(Schemas.read(Schemas.LIBRARY), "library");
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(JavaEmitter.emit(Schemas.read(Schemas.LIBRARY), "library"))
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }
}
