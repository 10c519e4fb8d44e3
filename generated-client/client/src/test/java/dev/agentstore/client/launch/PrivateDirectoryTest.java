package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PrivateDirectoryTest {
    /** Windows gets there by a locked file. Here a path that is too long for the system stands in for one. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatCannotBeRemovedKeepsNoOther() throws IOException {
        PrivateDirectory directory = PrivateDirectory.create();
        Path root = directory.path();
        String halfTooLong = ("d".repeat(200) + "/").repeat(12);
        Files.createDirectories(root.resolve("inner/" + halfTooLong));
        Path stuck =
                Files.createDirectories(root.resolve("data/" + halfTooLong)).resolve("inner");
        Files.move(root.resolve("inner"), stuck);
        for (int i = 0; i < 50; i++) {
            Files.writeString(root.resolve("config-" + i + ".toml"), "api_key = 'secret'");
        }

        directory.delete();
        String[] left = root.toFile().list();
        Files.move(stuck, root.resolve("inner"));
        directory.delete();

        assertThat(left).containsExactly("data");
        assertThat(root).doesNotExist();
    }
}
