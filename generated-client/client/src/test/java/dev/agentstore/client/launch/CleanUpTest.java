package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CleanUpTest {
    @TempDir
    Path dir;

    @Test
    void defect32_killsWhatIgnoresTheRequestToStopDescendantsIncluded() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "stubborn", "child:stubborn+err:grandchild=up", "ready");
        SpawnedServer server = stub.spawn();
        stub.printed("grandchild");
        server.close();
        server.close();
        stub.assertNothingIsLeft();
        assertThat(StubLaunch.isRunning(stub.printed("child"))).isFalse();
        assertThat(server.exited()).succeedsWithin(StubLaunch.PATIENCE).matches(ServerExit::requested);
    }

    @Test
    void defect32_stopsTheOrphansOfAServerThatCrashed() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "child:idle", "ready");
        try (SpawnedServer server = stub.spawn()) {
            server.process().destroyForcibly();
            assertThat(server.exited()).succeedsWithin(StubLaunch.PATIENCE);
        }
        assertThat(StubLaunch.isRunning(stub.printed("child"))).isFalse();
    }

    @Test
    void defect32_aProgramThatForgetsToCloseEndsAndLeavesNothing() throws Exception {
        List<String> command = StubServer.javaCommand(System.getProperty("java.class.path"), Forgetful.class);
        command.add(dir.toString());
        Path log = dir.resolve("log");
        Process program =
                new ProcessBuilder(command).redirectOutput(log.toFile()).start();
        try {
            assertThat(program.waitFor(90, TimeUnit.SECONDS)).isTrue();
        } finally {
            program.destroy();
        }
        List<String> printed = Files.readAllLines(log);
        assertThat(printed).hasSize(2);
        assertThat(StubLaunch.isRunning(printed.get(0))).isFalse();
        assertThat(Path.of(printed.get(1)).getParent()).doesNotExist();
    }

    @Test
    void aSuppliedDataDirIsKept() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(dir.resolve("my data")).resolve("db"), "rows");
        StubLaunch stub = new StubLaunch(dir, "ready");
        stub.options.dataDir(kept.getParent());
        stub.spawn().close();
        assertThat(stub.printed("data")).isEqualTo(kept.getParent().toString());
        assertThat(kept).hasContent("rows");
    }

    @Test
    void readOnlyFilesAreRemoved() throws IOException {
        PrivateDirectory temporary = PrivateDirectory.create();
        Path pack = Files.writeString(
                Files.createDirectory(temporary.path().resolve("git")).resolve("pack"), "x");
        assertThat(pack.toFile().setReadOnly()).isTrue();
        pack.getParent().toFile().setWritable(false);
        temporary.delete();
        assertThat(temporary.path()).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
    void linksAreNotFollowed() throws IOException {
        Path precious = Files.writeString(dir.resolve("precious"), "mine");
        PrivateDirectory temporary = PrivateDirectory.create();
        Files.createSymbolicLink(temporary.path().resolve("workspace"), dir);
        temporary.delete();
        assertThat(temporary.path()).doesNotExist();
        assertThat(precious).hasContent("mine");
    }

    public static final class Forgetful {
        private Forgetful() {}

        public static void main(String[] args) throws IOException {
            StubLaunch stub = new StubLaunch(Path.of(args[0]), "ready");
            SpawnedServer server = stub.spawn();
            System.out.println(stub.printed("pid"));
            System.out.println(server.dataDir());
        }
    }
}
