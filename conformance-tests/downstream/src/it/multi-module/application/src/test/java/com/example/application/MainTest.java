package com.example.application;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeAppServerExtension;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(FakeAppServerExtension.class)
class MainTest {
    /** A JVM of its own has no class path to fall back on. */
    @Test
    void runsOnTheModulePath(FakeAppServer server, @TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Process application = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--module-path=" + System.getProperty("java.class.path"),
                        "--limit-modules=com.example.application",
                        "--module=com.example.application/com.example.application.Main",
                        server.webSocketUrl().toString())
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();

        assertEquals(0, application.waitFor(), Files.readString(folder.resolve("errors")));
        assertEquals("[\"Good day.\",1,\"dev.agentstore.client\",\"com.example.store\"]", Files.readString(output));
    }
}
