package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import okhttp3.Request;
import okhttp3.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FakeServerProcessTest {
    @Test
    void theLauncherStartsAFakeThatAnnouncesItself(@TempDir Path folder) throws Exception {
        Path script =
                FakeServerProcess.writeLauncher(folder.resolve("it's a $folder"), "--announce-revision", "a \"b\\");
        Process process = new ProcessBuilder(
                        script.toString(),
                        "--host",
                        "127.0.0.1",
                        "--port=0",
                        "--data-dir",
                        folder.toString(),
                        "--no-open")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            JsonNode line = Json.parse(process.inputReader().readLine());
            assertThat(Json.text(line, "agent_store")).isEqualTo("listening");
            assertThat(Json.text(line, "protocol_version")).isEqualTo("a \"b\\");
            Request request = new Request.Builder()
                    .url(Json.text(line, "url") + "api/app-server/skills")
                    .build();
            try (Response response = Wire.HTTP.newCall(request).execute()) {
                assertThat(response.body().string()).contains("connection id is required");
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aWrongArgumentEndsItBeforeReadiness(@TempDir Path folder) throws Exception {
        Process process = new ProcessBuilder(
                        FakeServerProcess.writeLauncher(folder).toString(), "--colour")
                .redirectErrorStream(true)
                .start();
        assertThat(process.inputReader().lines().toList()).contains("Unknown argument --colour");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void theWindowsScriptKeepsAPercentSignInThePath() {
        assertThat(LauncherScript.cmd("C:\\100% jdk\\bin\\java"))
                .contains("\"C:\\100%% jdk\\bin\\java\" \"@%~dpn0.args\" %*\r\n");
    }
}
