package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Approvals, team runs and paging, which the one real server at hand cannot show. */
@ExtendWith(FakeAppServerExtension.class)
class RunStateTest {
    private static final String TEAM = "{'team_id':'wb-review-team-team','goal':'%s'}";

    private Wire wire;

    @BeforeEach
    void install(FakeAppServer server) {
        wire = Wire.ready(server);
        wire.install("experts", "review-team");
    }

    private String runUntil(String goal, String status) {
        String run = Json.text(wire.call("team/run", TEAM, goal), "run_id");
        awaitStatus(run, status);
        return run;
    }

    private void awaitStatus(String run, String status) {
        Wire.await(() -> Json.text(wire.call("run/get", "{'run_id':'%s'}", run), "status")
                .equals(status));
    }

    @Test
    void anAnswerHasToEchoAllThreeVersions() {
        String run = runUntil("[ask:Ship it?] [say:Shipped.]", "waiting_input");
        JsonNode request = wire.call("run/events", "{'run_id':'%s'}", run)
                .valueStream()
                .filter(event -> Json.text(event, "event_type").equals("approval.requested"))
                .findFirst()
                .orElseThrow();
        assertThat(request.at("/payload/question").asString()).isEqualTo("Ship it?");
        ObjectNode answer = ((ObjectNode) request)
                .remove(List.of("sequence", "event_type", "payload"))
                .put("answer", "yes");

        for (String version :
                List.of("expected_execution_version", "expected_step_version", "expected_attempt_version")) {
            JsonNode stale = answer.deepCopy().put(version, answer.get(version).asLong() - 1);
            assertThat(wire.errorCode("run/answer-decision", "%s", stale))
                    .as(version)
                    .isEqualTo("conflict");
        }
        wire.call("run/answer-decision", "%s", answer);
        assertThat(wire.errorCode("run/answer-decision", "%s", answer)).isEqualTo("conflict");

        awaitStatus(run, "completed");
        assertThat(wire.call("run/plan", "{'run_id':'%s'}", run)
                        .at("/steps/0/attempts/0/output_summary")
                        .asString())
                .isEqualTo("Shipped.");
    }

    @Test
    void aTeamRunChecksItsVersionAndItsMembers() {
        assertThat(wire.errorCode("team/run", "{'team_id':'wb-review-team-team','team_version':'9','goal':'go'}"))
                .isEqualTo("version_mismatch");
        String reader = Wire.json(
                "{'snapshot_id':%s,'component_ids':['wb-review-team-reader']}",
                wire.call("import/list", "{}").at("/0/snapshot_id"));
        wire.call("install/disable", reader);
        assertThat(wire.errorCode("team/run", TEAM, "go")).isEqualTo("agent_disabled");
        wire.call("install/uninstall", reader);
        assertThat(wire.errorCode("team/run", TEAM, "go")).isEqualTo("agent_not_installed");
    }

    @Test
    void eventsComeInPagesOfAtMost200() {
        String run = runUntil("[steps:70] [slow:0]", "completed");
        assertThat(wire.call("run/events", "{'run_id':'%s'}", run).size()).isEqualTo(50);
        assertThat(wire.call("run/events", "{'run_id':'%s','limit':999}", run).size())
                .isEqualTo(200);
        assertThat(wire.call("run/events", "{'run_id':'%s','after_sequence':200}", run)
                        .size())
                .isEqualTo(14);
    }

    @Test
    void aKeyBelongsToTheClientsVersionAndSurvivesARestart(FakeAppServer server) {
        String keyed = "{'team_id':'wb-review-team-team','goal':'go','idempotency_key':'k'}";
        JsonNode first = wire.call("team/run", keyed);
        server.faults().restart();
        assertThat(Wire.ready(server).call("team/run", keyed)).isEqualTo(first);
        assertThat(new Wire(server, Wire.HTTP)
                        .shakeHands(server.revision(), "2")
                        .call("team/run", keyed))
                .isNotEqualTo(first);
    }

    @Test
    void aPushedEventIsStoredAndSent(FakeAppServer server) {
        String run = runUntil("[ask]", "waiting_input");
        wire.call("run/subscribe", "{'run_id':'%s'}", run);
        server.pushRunEvent(run, "run.deleted", "{\"deleted\":true}");
        JsonNode live = wire.eventsUntil("run.deleted").get(0);
        assertThat(wire.call("run/events", "{'run_id':'%s'}", run).valueStream().toList())
                .endsWith(live);
    }

    @Test
    void aMistypedDirectiveFailsTheCall() {
        assertThat(wire.exchange("team/run", TEAM, "[steps:many]").toString())
                .contains("invalid_request", "[steps]", "many");
    }
}
