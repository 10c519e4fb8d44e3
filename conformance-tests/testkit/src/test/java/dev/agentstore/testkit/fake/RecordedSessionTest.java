package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Plays the requests of a session that was recorded on the real server to the fake, and compares the replies and the
 * events. It keeps the fake from drifting on machines that cannot run the real server.
 */
class RecordedSessionTest {
    private static final Path RECORDING = Path.of("../real-server/recordings/websocket.jsonl");
    private static final Pattern UUIDS = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    /** Members whose value depends on the machine, the moment or the server's prose. Only their type is compared. */
    private static final Pattern VARIABLE = Pattern.compile(".*(_at|_digest|_path|_location|_tokens|/percent|/duration"
            + "|/error|/result_error|/summary|/reason|/errors/\\d+|/transport_summary)");

    /** What the fake does not model: diagnostics, the built-in skills, and what a tool really did. */
    private static final Pattern LEFT_OUT =
            Pattern.compile(".* at (.*/(reasons|team_runtime_capabilities|instructions_summary"
                    + "|content/(artifacts|call_id|input|output|retry)|error/(detail|feedback_recommended|incident_id|ownership|resolution))(/.*)?)"
                    + "|skill/list.* at /([3-9]|\\d\\d)/.*|skill/.* at (/2)?/description");

    /** The schema is stricter than the real server about an empty list, and the other two race with a short run. */
    private static final Pattern SKIPPED = Pattern.compile(
            ".*\"note\":\"(empty list|no component_ids|too early)\".*|.*\"method\":\"run/get\".*\"planning\".*");

    private final Map<String, String> fakeIds = new HashMap<>();
    private final Map<String, JsonNode> messageTimes = new HashMap<>();
    private final Set<String> drivenByTheWebUi = new HashSet<>();
    private final List<String> differences = new ArrayList<>();
    private int compared;

    @Test
    void theFakeRepliesAsTheRealServerDid() throws IOException {
        try (FakeAppServer server =
                        FakeAppServer.builder().revision("2026-08-26").start();
                Wire wire = new Wire(server, Wire.HTTP)) {
            for (String text : Files.readAllLines(RECORDING)) {
                JsonNode line = Json.parse(text);
                if (Json.text(line, "note").contains("web UI API")) {
                    JsonNode result = line.at("/response/result");
                    drivenByTheWebUi.add(Json.text(result, result.has("run_id") ? "run_id" : "connector_id"));
                } else if (Json.text(line, "connection").equals("c1")
                        && drivenByTheWebUi.stream().noneMatch(text::contains)
                        && !SKIPPED.matcher(text).matches()) {
                    play(line, wire);
                }
            }
        }

        assertThat(differences).isEmpty();
        assertThat(compared).isGreaterThan(100);
    }

    private void play(JsonNode line, Wire wire) {
        JsonNode event = line.at("/message/params");
        if (line.has("response") && line.has("method")) {
            exchange(line, wire);
        } else if (event.has("run_id")) {
            String query = Wire.json(
                    "{'run_id':'%s','after_sequence':%d,'limit':1}",
                    fakeIds.get(Json.text(event, "run_id")),
                    event.get("sequence").asInt() - 1);
            Wire.await(() -> !wire.call("run/events", query).isEmpty());
            compare("run event", event, wire.call("run/events", query).get(0));
        } else if (event.has("conversation_id")
                && !Json.text(event, "event_type").equals("message.tips")) {
            // On a slow machine a paced turn gets further before it is cancelled, so surplus deltas are passed over.
            List<JsonNode> next = wire.eventsUntil("'event_type':" + event.get("event_type"));
            assertThat(next.subList(0, next.size() - 1))
                    .allMatch(passed -> passed.has("run_id")
                            || Json.text(passed, "event_type").equals("message.delta"));
            compare(
                    "conversation event " + event.get("event_type"),
                    event.get("payload"),
                    next.get(next.size() - 1).get("payload"));
        }
    }

    private void exchange(JsonNode line, Wire wire) {
        String method = Json.text(line, "method");
        String recorded = line.at("/request/params").toString();
        ObjectNode params = (ObjectNode)
                Json.parse(UUIDS.matcher(recorded).replaceAll(id -> fakeIds.getOrDefault(id.group(), id.group())));
        // The schema wants these stated, and null left out.
        params.removeNulls();
        if (method.equals("market/remove") && !params.has("cascade")) {
            params.put("cascade", true);
        }
        if (params.has("cursor")) {
            params.put(
                    "cursor",
                    Pattern.compile("^\\d+:(.*)")
                            .matcher(Json.text(params, "cursor"))
                            .replaceFirst(cursor -> messageTimes.get(cursor.group(1)) + ":$1"));
        }
        JsonNode real = line.get("response");
        JsonNode fake = wire.exchange(method, "%s", params);
        fake.at("/result/items")
                .forEach(item -> messageTimes.put(Json.text(item, "message_id"), item.path("created_at")));
        String what = method + " " + Json.text(line, "note");
        compared++;
        if (real.has("error") || fake.has("error")) {
            compare(what, real.at("/error/code"), fake.at("/error/code"));
        } else if (real.has("result")) {
            compare(what, real.get("result"), fake.get("result"));
        }
    }

    private void compare(String what, JsonNode real, JsonNode fake) {
        Map<String, JsonNode> expected = leaves("", real);
        Map<String, JsonNode> actual = leaves("", fake);
        Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .distinct()
                .filter(path -> !LEFT_OUT.matcher(what + " at " + path).matches())
                .forEach(path -> {
                    JsonNode one = expected.getOrDefault(path, MissingNode.getInstance());
                    JsonNode other = actual.getOrDefault(path, MissingNode.getInstance());
                    if (!alike(path, one, other)) {
                        differences.add(what + " at " + path + ": real " + one + ", fake " + other);
                    }
                });
    }

    private boolean alike(String path, JsonNode real, JsonNode fake) {
        if (real.isString() && fake.isString() && Ids.isWellFormed(real.asString())) {
            fakeIds.putIfAbsent(real.asString(), fake.asString());
            return fakeIds.get(real.asString()).equals(fake.asString());
        }
        if (real.equals(StringNode.valueOf("1 2 "))) {
            return fake.asString().startsWith("1 2 ");
        }
        if (VARIABLE.matcher(path).matches()) {
            return real.getNodeType() == fake.getNodeType();
        }
        return UUIDS.matcher(real.toString())
                .replaceAll("")
                .equals(UUIDS.matcher(fake.toString()).replaceAll(""));
    }

    private static Map<String, JsonNode> leaves(String path, JsonNode value) {
        Map<String, JsonNode> leaves = new LinkedHashMap<>();
        if (value.isEmpty()) {
            leaves.put(path, value);
        }
        value.forEachEntry((name, member) -> leaves.putAll(leaves(path + "/" + name, member)));
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            leaves.putAll(leaves(path + "/" + i, value.get(i)));
        }
        return leaves;
    }
}
