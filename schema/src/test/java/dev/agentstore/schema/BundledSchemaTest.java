package dev.agentstore.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledSchemaTest {
    @TempDir
    Path temp;

    @Test
    void listsEveryFileOfTypes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("types"))) {
            assertThat(files.map(file -> "types/" + file.getFileName()))
                    .as("BundledSchema.FILES must name each file in types/")
                    .containsExactlyInAnyOrderElementsOf(Json.typeFiles());
        }
    }

    @Test
    void opensNothingButItsOwnFiles() {
        assertThatThrownBy(() -> BundledSchema.open("BundledSchema.class"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("no file BundledSchema.class");
    }

    @Test
    void copiesEveryFileAndMayDoSoAgain() throws IOException {
        Path directory = temp.resolve("my protocol");

        BundledSchema.copyTo(directory);

        assertThat(BundledSchema.copyTo(directory)).isEqualTo(directory.resolve(BundledSchema.ROOT));
        for (String name : BundledSchema.files()) {
            assertThat(directory.resolve(name)).hasSameBinaryContentAs(Path.of(name));
        }
    }

    @Test
    void takesOtherLineEndsForNoEdit() throws IOException {
        Path root = BundledSchema.copyTo(temp);
        String withCrLf = "\uFEFF" + Files.readString(root).replace("\n", "\r\n");
        Files.writeString(root, withCrLf);

        assertThat(Files.readString(BundledSchema.copyTo(temp))).isEqualTo(withCrLf);
    }

    @Test
    void writesNothingBesideAnEditedFile() throws IOException {
        Path edited = Files.createDirectory(temp.resolve("types")).resolve("store.json");
        Files.writeString(edited, "{}");

        assertThatThrownBy(() -> BundledSchema.copyTo(temp))
                .isInstanceOf(FileAlreadyExistsException.class)
                .hasMessageContaining("types/store.json");
        assertThat(edited).hasContent("{}");
        assertThat(temp.resolve(BundledSchema.ROOT)).doesNotExist();
    }
}
