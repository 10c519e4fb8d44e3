package dev.agentstore.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.launch.SpawnOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Scanner;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Runs every example and reads what it prints. Subclasses say on which server. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ExampleChecks {
    private static final String REPLY = "Hello from the stub.";

    /** For the examples that start a server of their own. */
    abstract SpawnOptions.Builder spawnOptions() throws IOException;

    /** For the others. */
    abstract URI url();

    @Test
    void demo() {
        assertThat(printedWithClient(Demo::run))
                .containsSubsequence(
                        "(experts/frontend-backend-experts)",
                        "6 items in all",
                        "frontend-backend-experts: READY",
                        REPLY,
                        "1 run.started",
                        "completed: ");
    }

    @Test
    void theDemoSaysWhichServerItUses() {
        boolean real = !System.getenv().getOrDefault("AGENT_STORE_BIN", "").isBlank();
        assertThat(printedBy(() -> ExampleServer.withClient(client -> System.out.println(client.isReady()))))
                .containsSubsequence(real ? "Using the real server" : "Using the fake server", "true");
    }

    @Test
    void quickStart() throws IOException {
        SpawnOptions options = spawnOptions().build();
        assertThat(printedBy(() -> QuickStart.run(options))).containsSubsequence("6 items in the store", "completed: ");
    }

    @Test
    void attachToServer() {
        assertThat(printedBy(() -> AttachToServer.main(new String[] {url().toString()})))
                .containsPattern("agent-store, revision \\S+\\s+\\d+ skills");
    }

    @Test
    void spawnThenConnect(@TempDir Path data) throws IOException {
        SpawnOptions.Builder options = spawnOptions().dataDir(data);
        assertThat(printedBy(() -> SpawnThenConnect.run(options))).contains("Found: From a window");
    }

    @Test
    void followConversation() {
        assertThat(printedWithClient(FollowConversation::run))
                .containsSubsequence("append: Hello", "history: assistant: " + REPLY);
    }

    @Test
    void approveRun() {
        assertThat(printedWithClient(ApproveRun::run)).containsSubsequence(approvalLine(), "completed: ");
    }

    abstract String approvalLine();

    @Test
    void authorizeConnector() {
        assertThat(printedWithClient(client -> AuthorizeConnector.run(client, "locked")))
                .containsSubsequence("AUTHORIZATION_REQUIRED", "it answers: true", "Signed out: true");
    }

    @Test
    void browseStore() {
        assertThat(printedWithClient(client -> BrowseStore.run(client, "C:\\work\\market\\extras")))
                .containsSubsequence("skills/release-notes: INSTALLING", "Installed: READY", "extras has 2 entries");
    }

    @Test
    void terminalChatGoesOnAfterAFailedTurn() {
        Scanner typed = new Scanner("[say:one two]\n\n[error:400]\r\n[say:three]\n/quit\n[say:never]\n");
        assertThat(printedWithClient(client -> TerminalChat.run(client, typed)))
                .containsSubsequence("> one two", "\n[", "> three")
                .doesNotContain("never");
    }

    private String printedWithClient(Consumer<AppServerClient> example) {
        try (AppServerClient client = AgentStore.connect(url(), ExampleServer.ME)) {
            return printedBy(() -> example.accept(client));
        }
    }

    private static String printedBy(Runnable example) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            example.run();
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }
}
