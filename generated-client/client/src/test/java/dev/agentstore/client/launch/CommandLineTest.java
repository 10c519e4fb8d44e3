package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @ParameterizedTest
    @CsvSource({"server.exe, pass\"word", "server.CMD, pass&word", "server.bat, pass%word%"})
    void anArgumentThatWindowsWouldAlterIsRefusedThereAndNotQuoted(String bin, String argument) {
        SpawnOptions options = SpawnOptions.builder().extraArgs(argument).build();
        assertThatThrownBy(() -> CommandLine.of(Path.of(bin), Path.of("data"), options, true))
                .isInstanceOf(LaunchException.class)
                .hasMessageContaining("Argument 8")
                .hasMessageNotContaining("word");
        assertThat(CommandLine.of(Path.of(bin), Path.of("data"), options, false))
                .endsWith(argument);
    }

    @Test
    void anExecutableTakesWhatOnlyAShellWouldAlter() {
        assertThat(CommandLine.of(Path.of("server.exe"), Path.of("R&D 100%"), SpawnOptions.defaults(), true))
                .contains("R&D 100%");
    }
}
