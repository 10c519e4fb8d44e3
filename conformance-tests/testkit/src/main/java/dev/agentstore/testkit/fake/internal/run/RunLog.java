package dev.agentstore.testkit.fake.internal.run;

import dev.agentstore.testkit.fake.internal.connection.Events;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A run's stored events. Each event raises the run's version by one. */
final class RunLog {
    private record Stored(
            String type, JsonNode payload, @Nullable Step step) {}

    private final String runId;
    private final Events events;
    private final List<Stored> entries = new ArrayList<>();
    private int published;

    RunLog(String runId, Events events) {
        this.runId = runId;
        this.events = events;
    }

    long version() {
        return entries.size() - 1L;
    }

    void add(String type, JsonNode payload, @Nullable Step step) {
        entries.add(new Stored(type, payload, step));
    }

    /** Adds and sends a test's own event. */
    void push(String type, JsonNode payload) {
        events.checkRunEvent(runId, type, payload);
        add(type, payload, null);
        publish();
    }

    /** Sends what was added since the last call, so that each event shows the versions after the whole change. */
    void publish() {
        for (; published < entries.size(); published++) {
            events.run(runId, view(published));
        }
    }

    JsonNode page(long afterSequence, int limit) {
        int from = (int) Math.max(0, Math.min(entries.size(), afterSequence));
        return Json.array(IntStream.range(from, entries.size()).limit(limit).mapToObj(this::view));
    }

    private JsonNode view(int index) {
        Stored entry = entries.get(index);
        Step step = entry.step();
        // A request for approval carries the versions as they are when it is read, answered or not.
        Step asking = entry.type().equals("approval.requested") ? step : null;
        return Json.object(
                "run_id", runId,
                "sequence", index + 1,
                "event_type", entry.type(),
                "payload", entry.payload(),
                "step_id", step == null ? Json.NULL : step.id,
                "attempt_id", step == null ? Json.NULL : step.attemptId,
                "expected_execution_version", asking == null ? Json.NULL : version(),
                "expected_step_version", asking == null ? Json.NULL : asking.version,
                "expected_attempt_version", asking == null ? Json.NULL : asking.version + 1);
    }
}
