package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.launch.OutputLine.Source;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SpawnTest {
    @TempDir
    Path dir;

    @Test
    void startsOnLoopbackAndReportsWhereItListens() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "args", "stdin", "ready");
        stub.options.port(4321);
        try (SpawnedServer server = stub.spawn()) {
            assertThat(stub.allPrinted("arg"))
                    .startsWith(
                            "--host",
                            "127.0.0.1",
                            "--port",
                            "4321",
                            "--data-dir",
                            server.dataDir().toString(),
                            "--no-open")
                    .endsWith("ready");
            assertThat(stub.printed("stdin")).isEqualTo("-1");
            assertThat(server.readiness())
                    .isEqualTo(new Readiness(
                            "127.0.0.1",
                            4321,
                            URI.create("http://127.0.0.1:4321/"),
                            "2026-08-26",
                            "1.0.11",
                            "disabled-local"));
            assertThat(server.webSocketUrl()).hasToString("ws://127.0.0.1:4321/api/app-server/ws");
            assertThat(server.httpUrl()).hasToString("http://127.0.0.1:4321/api/app-server");
        }
        stub.assertNothingIsLeft();
    }

    @Test
    void mergesTheEnvironmentAndSetsTheWorkingDirectory() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "env:GREETING", "env:PATH", "env:HOME", "cwd", "ready");
        Path cwd = Files.createDirectory(dir.resolve("work here"));
        stub.options.env("GREETING", "$HOME; hello").env("HOME", null).cwd(cwd);
        stub.spawn().close();
        assertThat(stub.allPrinted("env")).containsExactly("$HOME; hello", System.getenv("PATH"), "null");
        assertThat(stub.printed("cwd")).isEqualTo(cwd.toRealPath().toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theTemporaryDirectoryIsPrivate() throws IOException {
        try (SpawnedServer server = new StubLaunch(dir, "ready").spawn()) {
            assertThat(Files.getPosixFilePermissions(server.dataDir().getParent()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void defect30_keepsDrainingAfterReadinessAndSeesACrash() throws IOException {
        CompletableFuture<ServerExit> told = new CompletableFuture<>();
        StubLaunch stub = new StubLaunch(dir, "ready", "flood", "env:UNSET");
        stub.options.onExit(told::complete);
        try (SpawnedServer server = stub.spawn()) {
            stub.printed("env");
            server.exited().cancel(true);
            server.process().destroyForcibly();
            assertThat(server.exited()).succeedsWithin(StubLaunch.PATIENCE);
            assertThat(server.exited().join().requested()).isFalse();
            assertThat(server.exited().join().code()).isNotZero();
            assertThat(told)
                    .succeedsWithin(StubLaunch.PATIENCE)
                    .isEqualTo(server.exited().join());
        }
        stub.assertNothingIsLeft();
    }

    @Test
    void defect32_logsCanBeReadEvenIfTheCallbackThrows() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "chinese", "longline", "ready", "err:last=yes");
        stub.options.onOutput(line -> {
            stub.output.add(line);
            if (line.text().startsWith("pid=")) {
                throw new IllegalStateException("a faulty callback");
            }
        });
        try (SpawnedServer server = stub.spawn()) {
            stub.printed("last");
            assertThat(server.process().isAlive()).isTrue();
        }
        assertThat(stub.output)
                .contains(new OutputLine(Source.STDOUT, "数据 目录"), new OutputLine(Source.STDERR, "last=yes"));
        assertThat(stub.output.stream()
                        .map(OutputLine::text)
                        .filter(text -> text.startsWith("x"))
                        .map(String::length))
                .containsExactly(16_384, 16_384, 7_232);
    }

    @Test
    void defect33_aThrowawayServerWorksOnACopyOfTheUsersConfig() throws IOException {
        Path users = writeConfig(".agent-store", "mine");
        Files.writeString(users.resolveSibling("mcp.json"), "{}");
        StubLaunch stub = new StubLaunch(dir, "config", "ready");
        stub.spawn().close();
        assertThat(stub.printed("config")).isEqualTo("mine");
        assertThat(stub.printed("mcp")).isEqualTo("true");
        assertThat(stub.printed("same")).isEqualTo("true");
        assertThat(users).hasContent("mine");
    }

    @Test
    void defect33_aThrowawayServerCreatesNoConfigForTheUser() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "config", "ready");
        stub.spawn().close();
        assertThat(stub.printed("config")).isEqualTo("none");
        assertThat(dir.resolve(".agent-store")).doesNotExist();
    }

    @Test
    void defect33_aNamedConfigHidesTheUsers() throws IOException {
        Files.writeString(writeConfig(".agent-store", "mine").resolveSibling("mcp.json"), "{}");
        Path named = writeConfig("ci", "for tests");
        StubLaunch stub = new StubLaunch(dir, "config", "ready");
        stub.options.config(named).dataDir(dir.resolve("data"));
        stub.spawn().close();
        assertThat(stub.printed("config")).isEqualTo("for tests");
        assertThat(stub.printed("mcp")).isEqualTo("false");
        assertThat(named).hasContent("for tests");
    }

    @Test
    void aServerWithItsOwnDataDirSharesTheUsersConfig() throws IOException {
        Path users = writeConfig(".agent-store", "mine");
        StubLaunch stub = new StubLaunch(dir, "config", "ready");
        stub.options.dataDir(dir.resolve("data"));
        stub.spawn().close();
        assertThat(users).hasContent("changed by the server");
    }

    @Test
    void extraArgumentsCannotMoveTheServerOffLoopback() {
        assertThatThrownBy(() -> SpawnOptions.builder().extraArgs("--host=0.0.0.0"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("--host");
    }

    private Path writeConfig(String folder, String text) throws IOException {
        return Files.writeString(Files.createDirectories(dir.resolve(folder)).resolve("config.toml"), text);
    }
}
