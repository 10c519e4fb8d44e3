package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.client.run.Run;
import dev.agentstore.client.run.Runs;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.RunView;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Live
@Timeout(240)
class RunLiveTest {
    private static final String AGENT = "frontend-backend-experts";

    @Test
    void aFreshServerRunsAnAgentByNameAndKeepsNoScratch(LaunchedClient launched) {
        AppServerClient client = launched.client();
        RunView view = install(client).start(AGENT, "Generate a todo REST API").await();

        assertThat(view.status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(view.summary()).isEqualTo("Hello from the stub.");
        assertThat(client.conversations().list()).isEmpty();
        assertThat(client.workspaces().list()).isEmpty();
    }

    @Test
    void overHttpTheNameIsResolvedAndTheWaitPolls(SpawnedServer server) {
        try (AppServerClient client = AgentStore.connect(server.httpUrl(), RealServer.ME)) {
            assertThat(install(client).start(AGENT, "[say:Polled.]").await().summary())
                    .isEqualTo("Polled.");
        }
    }

    @Test
    void everyEventComesOnceFromTheFirst(AppServerClient client) {
        Run run = install(client).start(AGENT, "[steps:18]");
        List<RunEvent> live = run.follow().stream().toList();

        assertThat(live.size()).as("more than the server's default page").isGreaterThan(50);
        assertThat(live)
                .map(RunEvent::sequence)
                .isEqualTo(LongStream.rangeClosed(1, live.size()).boxed().toList());
        assertThat(run.follow().stream().toList()).isEqualTo(live);
        assertThat(run.await().status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void steerAndCancelUseTheCurrentVersion(@TempDir Path temp) throws IOException {
        ModelLog modelLog = new ModelLog(temp);
        try (LaunchedClient launched = AgentStore.launchClient(RealServer.ME, modelLog.spawnOptions())) {
            Run run = install(launched.client()).start(AGENT, "[slow:500] [deltas:400]");
            do {
                assertThatThrownBy(() -> run.await(Duration.ofSeconds(1))).isInstanceOf(WaitException.class);
            } while (!modelLog.aStepHasAsked("[deltas:400]"));

            assertThat(run.steer("Be brief. [slow:500] [deltas:400]").status()).isEqualTo(RunStatus.RUNNING);
            assertThat(run.cancel().status()).isEqualTo(RunStatus.CANCELLED);
            assertThat(run.cancel().status()).isEqualTo(RunStatus.CANCELLED);
            assertThat(run.await().status()).isEqualTo(RunStatus.CANCELLED);
        }
    }

    @Test
    void aFailedRunIsAResult(AppServerClient client) {
        RunView view = install(client)
                .start(AGENT, "[planerror:401]")
                .onApproval(request -> "yes")
                .await();
        assertThat(view.status()).isEqualTo(RunStatus.FAILED);
        assertThat(view.summary()).contains("401");
    }

    private static Runs install(AppServerClient client) {
        client.store().list();
        client.store().installEntry("experts", AGENT);
        return client.runs();
    }
}
