package dev.agentstore.testkit.conformance.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.conformance.server.Finding.Kind;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class ServerCheckTest {
    private static final RawSchema SCHEMA = RawSchema.bundled();

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @Test
    void aConformingServerGetsOnlyReadsAndACleanReport() {
        try (FakeAppServer server = FakeAppServer.builder().revision("fp-1").start()) {
            ServerReport report = ServerCheck.of(SCHEMA).run(server.webSocketUrl());

            assertThat(report.findings()).isEmpty();
            assertThat(report.revision()).isEqualTo("fp-1");
            assertThat(report.checked()).contains("initialize", "market/list", "market/get");
            assertThat(report.unchecked()).containsEntry("market/remove", "not read-only");
            assertThat(server.calls().all().stream()
                            .flatMap(call -> SCHEMA.newest().method(call.method()).stream())
                            .filter(method -> !method.replay().equals("read"))
                            .map(MethodSchema::name))
                    .isSubsetOf("initialize", "initialized");
        }
    }

    @Test
    void undeclaredMembersValuesAndWrongTypesAreEachReportedOnce() {
        ObjectNode skill =
                (ObjectNode) SCHEMA.newest().type("SkillSummary").orElseThrow().minimalValue();
        skill.put("colour", "red").put("compatibility_status", "perfect").put("enabled", "yes");
        try (FakeAppServer server =
                FakeAppServer.builder().revision(SCHEMA.newest().revision()).start()) {
            server.on("skill/list").replyUnchecked("[" + skill + "," + skill + "]");

            assertThat(ServerCheck.of(SCHEMA).run(server.webSocketUrl()).findings())
                    .map(finding -> List.of(finding.kind(), finding.method(), finding.path()))
                    .containsExactlyInAnyOrder(
                            List.of(Kind.UNDECLARED_MEMBER, "skill/list", "/*/colour"),
                            List.of(Kind.UNDECLARED_VALUE, "skill/list", "/*/compatibility_status"),
                            List.of(Kind.INVALID_RESULT, "skill/list", "/*/enabled"));
        }
    }

    @Test
    void anUnreadableResultIsOneFindingAndTheCheckGoesOn() {
        try (FakeAppServer server = FakeAppServer.start()) {
            server.on("skill/list").replyUnchecked("[1,,]");

            ServerReport report = ServerCheck.of(SCHEMA).run(server.httpUrl());

            assertThat(report.findings()).singleElement().asString().contains("skill/list", "malformed JSON");
            assertThat(report.checked()).contains("market/get");
        }
    }

    @Test
    void aNewUnionCaseIsOneFinding() {
        try (FakeAppServer server = FakeAppServer.start()) {
            server.on("run/events").replyUnchecked("[{\"run_id\":\"r\",\"sequence\":1,\"event_type\":\"run.napped\"}]");

            assertThat(ServerCheck.of(SCHEMA).run(server.webSocketUrl()).findings())
                    .map(Finding::toString)
                    .containsExactly("run/events at /*/event_type: undeclared value \"run.napped\"");
        }
    }

    @Test
    void theCommandNamesTheMethodsThatAServerLacks() {
        try (FakeAppServer server = FakeAppServer.builder()
                .revision("2026-08-26")
                .announceRevision("fp-99")
                .start()) {
            assertThat(command(null, server.webSocketUrl().toString(), "--assume-revision", "fp-99"))
                    .isEqualTo(1);
        }
        assertThat(output())
                .contains("Revision fp-99", "run/plan: the server does not know it", "config/get: the server")
                .doesNotContain("run/get: the server");
    }

    @Test
    void theCommandUsesAToken() {
        try (FakeAppServer server = FakeAppServer.builder().token("secret").start()) {
            assertThat(command(null, server.webSocketUrl().toString())).isEqualTo(2);
            assertThat(command("secret", server.webSocketUrl().toString())).isZero();
        }
        assertThat(output()).contains("FORBIDDEN", "Findings: 0");
    }

    @Test
    void theCommandExplainsItself() {
        assertThat(command(null)).isEqualTo(2);
        assertThat(command(null, "ws://127.0.0.1:1/ws", "--shema", "x")).isEqualTo(2);
        assertThat(output()).startsWith("Usage:");
    }

    private int command(String token, String... args) {
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        return ServerCheckCommand.run(List.of(args), token, out, out);
    }

    private String output() {
        return printed.toString(StandardCharsets.UTF_8);
    }
}
