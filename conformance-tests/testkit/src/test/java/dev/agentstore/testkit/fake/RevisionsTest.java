package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.schema.BundledSchema;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class RevisionsTest {
    static List<String> revisions() {
        return RawSchema.bundled().revisions();
    }

    @Test
    void theDefaultIsTheNewestReleasedRevision() {
        try (FakeAppServer server = FakeAppServer.start()) {
            assertThat(RawSchema.bundled().releasedRevisions()).endsWith(server.revision());
        }
        assertThatThrownBy(() -> FakeAppServer.builder().revision("fp-0").start())
                .hasMessageContainingAll("fp-0", "fp-21");
    }

    /** Ids are taken from earlier results, so that most calls reach the state and not just {@code not_found}. */
    @ParameterizedTest
    @MethodSource("revisions")
    void everyMethodIsAnsweredWithinItsRevision(String revision) {
        RevisionSchema schema = RawSchema.bundled().at(revision);
        try (FakeAppServer server = FakeAppServer.builder().revision(revision).start();
                Wire wire = Wire.ready(server)) {
            ObjectNode known = populate(wire);
            List<String> refused = new ArrayList<>();
            for (MethodSchema method : RawSchema.bundled().newest().methods()) {
                if (schema.method(method.name()).isEmpty()) {
                    assertThat(wire.exchange(method.name(), "{}").toString()).contains("unknown App Server method");
                }
            }
            Comparator<MethodSchema> destructiveLast =
                    Comparator.comparing(method -> method.name().matches(".*(delete|remove|uninstall)"));
            for (MethodSchema method :
                    schema.methods().stream().sorted(destructiveLast).toList()) {
                ObjectNode params = (ObjectNode) method.paramsSchema().minimalValue();
                params.setAll(known.deepCopy().retain(params.propertyNames()));
                JsonNode reply = wire.exchange(method.name(), "%s", params);
                if (reply.has("error")) {
                    assertThat(reply.at("/error/code").asString())
                            .as("%s", reply)
                            .isNotEqualTo("internal_error");
                    refused.add(method.name());
                } else {
                    assertThat(method.resultSchema().validate(reply.get("result")))
                            .as(method.name())
                            .isEmpty();
                    assertThat(method.resultSchema().undeclared(reply.get("result")))
                            .as(method.name())
                            .isEmpty();
                }
            }
            assertThat(refused)
                    .isSubsetOf(
                            "initialize",
                            "initialized",
                            "agent/run",
                            "team/run",
                            "run/cancel",
                            "run/steer",
                            "run/answer-decision");
        }
    }

    private static ObjectNode populate(Wire wire) {
        JsonNode snapshot = wire.install("experts", "review-team").get("snapshot_id");
        wire.install("experts", "frontend-backend-experts");
        wire.install("connectors", "echo");
        String conversation = wire.conversation();
        wire.say(conversation, "[think] [tool:Write {}] [slow:0]", "first");
        wire.untilTurnEnds();
        JsonNode agent = wire.call("agent/list", "{}").get(0);
        String run = wire.call("agent/run", "{'agent_id':%s,'goal':'[slow:0]'}", agent.get("preset_id"))
                .get("run_id")
                .asString();
        Wire.await(() -> wire.errorCode("run/result", "{'run_id':'%s'}", run).equals("no error"));
        return Json.object(
                "snapshot_id", snapshot,
                "conversation_id", conversation,
                "run_id", run,
                "agent_id", agent.get("id"),
                "team_id", "wb-review-team-team",
                "skill_id", "api-checklist",
                "connector_id", wire.call("connector/list", "{}").get(0).get("id"),
                "marketplace_id", "experts",
                "entry_name", "review-team",
                "path", "C:\\work\\project",
                "source", "C:\\work\\market\\extras",
                "source_path", "C:\\work\\market\\extras\\toolbox");
    }

    @ParameterizedTest
    @CsvSource({"fp-16, auth_mode, auth_transport", "fp-17, auth_transport, auth_mode"})
    void aRenamedMemberHasItsRevisionsName(String revision, String present, String absent) {
        try (FakeAppServer server = FakeAppServer.builder().revision(revision).start();
                Wire wire = Wire.ready(server)) {
            wire.install("connectors", "echo");
            JsonNode connector = wire.call("connector/list", "{}").get(0);
            assertThat(Json.text(connector, present)).isEqualTo("oauth");
            assertThat(connector.has(absent)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"2026-09-18, 2 3 5 6", "2026-09-19, 1 2 3 4"})
    void anEarlyRevisionSkipsNumbersInAnUnnamedConversation(String revision, String numbers) {
        try (FakeAppServer server = FakeAppServer.builder().revision(revision).start();
                Wire wire = Wire.ready(server)) {
            String id = Json.text(wire.call("conversation/create", "{}"), "conversation_id");
            wire.call("conversation/subscribe", "{'conversation_id':'%s'}", id);
            wire.say(id, "hello", "k");
            assertThat(wire.eventsUntil("message.delta"))
                    .extracting(event -> event.get("sequence").toString())
                    .containsExactly(numbers.split(" ", -1));
        }
    }

    @Test
    void aLaterParamIsRefused() {
        try (FakeAppServer server = FakeAppServer.builder()
                        .revision("fp-1")
                        .announceRevision("fp-99")
                        .start();
                Wire wire = new Wire(server, Wire.HTTP).shakeHands("fp-99", "1")) {
            assertThat(wire.errorCode("conversation/create", "{'agent_id':'a'}"))
                    .isEqualTo("invalid_request");
        }
    }

    @Test
    void aMethodInTheUsersSchemaIsValidatedAndAnswered(@TempDir Path folder) throws IOException {
        Path root = BundledSchema.copyTo(folder);
        JsonNode document = Json.parse(Files.readString(root));
        ((ArrayNode) document.get("methods")).add(Json.parse(Wire.json("""
                {'name': 'skill/rate', 'x-http': {'verb': 'POST', 'path': '/skills/{skill_id}/stars/{stars}'},
                 'params': [{'name': 'skill_id', 'required': true, 'schema': {'type': 'string'}},
                            {'name': 'stars', 'required': true, 'schema': {'type': 'integer', 'maximum': 5}}],
                 'result': {'name': 'rating', 'schema': {'type': 'object', 'required': ['skill_id', 'votes'],
                            'properties': {'skill_id': {'type': 'string'}, 'votes': {'type': 'integer'}}}}}
                """)));
        Files.writeString(root, Json.write(document));

        try (FakeAppServer server = FakeAppServer.builder().schema(root).start();
                Wire wire = Wire.ready(server)) {
            JsonNode expected = Json.object("skill_id", "cron", "votes", 0);
            assertThat(wire.call("skill/rate", "{'skill_id':'cron','stars':5}")).isEqualTo(expected);
            assertThat(wire.errorCode("skill/rate", "{'skill_id':'cron','stars':6}"))
                    .isEqualTo("invalid_request");
            assertThat(new Web(server)
                            .shakeHands()
                            .post("/skills/cron/stars/4", "")
                            .json())
                    .isEqualTo(expected);
        }
    }
}
