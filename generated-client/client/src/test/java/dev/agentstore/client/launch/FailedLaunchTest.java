package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.launch.LaunchException.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailedLaunchTest {
    @TempDir
    Path dir;

    @Test
    void pitfall14_aChildThatDiesAtStartUpIsNotATimeout() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "err:data dir locked", "exit:3");
        stub.options.readyTimeout(Duration.ofDays(1));
        LaunchException failure = stub.failure();
        assertThat(failure.code()).isEqualTo("launch_exited");
        assertThat(failure.exitCode()).hasValue(3);
        assertThat(failure)
                .hasMessageContaining("code 3")
                .hasMessageContaining("stderr tail:")
                .hasMessageEndingWith("data dir locked");
        stub.assertNothingIsLeft();
    }

    @Test
    void defect29_anEarlyExitCarriesTheLastFiftyLines() throws IOException {
        LaunchException failure = new StubLaunch(dir, "flood", "exit:1").failure();
        assertThat(failure.stderrTail()).hasSize(50).startsWith("warning 4951").endsWith("warning 5000");
    }

    @Test
    void defect29_aTimeoutCarriesTheTailToo() throws IOException {
        // A loaded machine may not start the child in time, so the allowance grows until it has spoken.
        for (int seconds = 1; ; seconds *= 3) {
            StubLaunch stub = new StubLaunch(dir, "err:migrating=now");
            stub.options.readyTimeout(Duration.ofSeconds(seconds));
            LaunchException failure = stub.failure();
            assertThat(failure.reason()).isEqualTo(Reason.TIMED_OUT);
            if (!stub.allPrinted("migrating").isEmpty() || seconds > 20) {
                assertThat(failure).hasMessageContaining(seconds + "000 ms").hasMessageEndingWith("migrating=now");
                stub.assertNothingIsLeft();
                return;
            }
        }
    }

    @Test
    void anUnknownRevisionIsRefusedUnlessItIsAssumed() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "err:hello", "revision:fp-999");
        LaunchException failure = stub.failure();
        assertThat(failure.reason()).isEqualTo(Reason.VERSION_MISMATCH);
        assertThat(failure).hasMessageContainingAll("2026-08-26 to ", "assumeRevision(\"fp-999\")", "hello");
        stub.assertNothingIsLeft();

        stub.options.assumeRevision("fp-999");
        try (SpawnedServer server = stub.spawn()) {
            assertThat(server.readiness().protocolVersion()).isEqualTo("fp-999");
        }
    }

    @Test
    void aServerThatIsNotOnLoopbackIsStopped() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "host:0.0.0.0");
        LaunchException failure = stub.failure();
        assertThat(failure.reason()).isEqualTo(Reason.BAD_READINESS);
        assertThat(failure).hasMessageContaining("0.0.0.0, which is not a loopback address");
        stub.assertNothingIsLeft();
    }

    @Test
    void anInterruptEndsTheWaitAndCleansUp() throws IOException {
        StubLaunch stub = new StubLaunch(dir);
        Thread waiter = Thread.currentThread();
        stub.options.onOutput(line -> {
            stub.output.add(line);
            if (line.text().startsWith("data=")) {
                waiter.interrupt();
            }
        });
        LaunchException failure = stub.failure();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure.reason()).isEqualTo(Reason.INTERRUPTED);
        stub.assertNothingIsLeft();
    }

    @Test
    void aSuppliedDataDirSurvivesAFailure() throws IOException {
        Path kept = Files.writeString(Files.createDirectory(dir.resolve("data")).resolve("db"), "rows");
        StubLaunch stub = new StubLaunch(dir, "exit:1");
        stub.options.dataDir(kept.getParent());
        assertThat(stub.failure().reason()).isEqualTo(Reason.EXITED);
        assertThat(kept).hasContent("rows");
    }

    @Test
    void aMissingWorkingDirectoryOrConfigIsNamed() throws IOException {
        StubLaunch stub = new StubLaunch(dir, "ready");
        stub.options.config(dir.resolve("no.toml"));
        assertThat(stub.failure()).hasMessageContainingAll("config option", "no.toml");
        stub.options.cwd(dir.resolve("nowhere"));
        assertThat(stub.failure()).hasMessageContainingAll("cwd option", "nowhere");
    }
}
