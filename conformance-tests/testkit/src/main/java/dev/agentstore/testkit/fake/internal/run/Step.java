package dev.agentstore.testkit.fake.internal.run;

import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One step of a run's plan, with its single attempt. */
final class Step {
    final String id = Ids.next();
    final String attemptId = Ids.next();
    final String title;
    String status = "pending";

    /** The version of the step and of its attempt, which an answer has to echo. */
    long version;

    @Nullable
    String question;

    /** What the step said, or why it failed. */
    String output = "";

    private final long createdAt = System.currentTimeMillis();

    Step(String title) {
        this.title = title;
    }

    boolean is(String status) {
        return this.status.equals(status);
    }

    void become(String status) {
        this.status = status;
        version++;
    }

    JsonNode view() {
        boolean attempted = !is("pending") && !is("skipped");
        return Json.object(
                "step_id",
                id,
                "title",
                title,
                "kind",
                "agent",
                "status",
                status,
                "role",
                Json.NULL,
                "model",
                Json.NULL,
                "introduced_in_revision",
                1,
                "superseded_in_revision",
                Json.NULL,
                "created_at",
                createdAt,
                "updated_at",
                createdAt,
                "attempts",
                attempted ? List.of(attempt()) : List.of());
    }

    private JsonNode attempt() {
        return Json.object(
                "attempt_id",
                attemptId,
                "attempt_no",
                1,
                "status",
                status,
                "trigger_reason",
                "initial",
                "role",
                Json.NULL,
                "model",
                Json.NULL,
                "question",
                Json.orNull(question),
                "error",
                is("failed") ? output : Json.NULL,
                "output_summary",
                is("completed") ? output : Json.NULL,
                "output_files",
                List.of(),
                "tokens",
                Json.NULL,
                "started_at",
                createdAt,
                "finished_at",
                Json.NULL);
    }
}
