package dev.agentstore.testkit.fake.internal.run;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.conversation.Directives;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Services;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One run of an agent or a team: a chain of steps, each of which obeys the goal's directives. */
public final class Run {
    private static final Set<String> TERMINAL = Set.of("completed", "failed", "cancelled");
    private static final int PLANNING_MILLIS = 20;

    /** Where a run works. The first revision cannot run in a workspace that a conversation has leased. */
    enum Workspace {
        NEW,
        GIVEN,
        LEASED
    }

    final String id = Ids.next();
    final RunLog log;

    private final Timeline timeline;
    private final Directives script;
    private final boolean canAsk;
    private final @Nullable String presetId;
    private final Workspace workspace;
    private final List<Step> steps = new ArrayList<>();
    private int current;
    private String status = "planning";
    private @Nullable String summary;

    /** A team's run has no preset. */
    Run(Services services, String goal, @Nullable String presetId, Workspace workspace) {
        this.timeline = services.timeline();
        this.script = new Directives(goal);
        this.canAsk = services.contract().hasMethod(Runs.ANSWER);
        this.presetId = presetId;
        this.workspace = workspace;
        this.log = new RunLog(id, services.events());
    }

    public void start() {
        log.add("run.started", Json.object("status", status), null);
        log.publish();
        next(PLANNING_MILLIS + (script.has("planslow") ? script.number("planslow", 1000) : 0), this::plan);
    }

    public void push(String type, JsonNode payload) {
        log.push(type, payload);
    }

    boolean isOver() {
        return TERMINAL.contains(status);
    }

    ObjectNode view() {
        return Json.object(
                "run_id",
                id,
                "status",
                status,
                "version",
                log.version(),
                "summary",
                Json.orNull(summary),
                "output_files",
                List.of(),
                "preset_revision",
                presetId == null ? Json.NULL : 1,
                "content_digest",
                presetId == null ? Json.NULL : "sha256:" + Ids.digest(presetId));
    }

    JsonNode planView() {
        Stream<JsonNode> dependencies = IntStream.range(1, steps.size())
                .mapToObj(i -> Json.object("blocker_step_id", steps.get(i - 1).id, "blocked_step_id", steps.get(i).id));
        return Json.object(
                "run_id", id,
                "status", status,
                "version", log.version(),
                "steps", Json.array(steps.stream().map(Step::view)),
                "dependencies", Json.array(dependencies));
    }

    void cancel(long expectedVersion) {
        if (isOver()) {
            throw new Refusal("run_not_resumable", "Conflict: a settled execution cannot be cancelled");
        }
        requireVersion(expectedVersion, "agent execution changed concurrently");
        steps.stream().skip(current).forEach(step -> step.become("cancelled"));
        end("cancelled", Json.object("reason", "cancelled_by_caller"));
        log.publish();
    }

    void steer(long expectedVersion) {
        requireVersion(expectedVersion, "run changed before the steer command");
        if (!status.equals("running")) {
            throw Refusal.conflict("run has no running agent step to steer");
        }
        String operation = Ids.next();
        effect("conversation_effect_requested", "steer", operation);
        effect("conversation_effect_delivered", "steer", operation);
        log.publish();
    }

    void answer(Call call) {
        if (!status.equals("waiting_input")) {
            throw Refusal.conflict("run is not waiting for an answer");
        }
        Step step = steps.get(current);
        if (!step.id.equals(call.text("step_id")) || !step.attemptId.equals(call.text("attempt_id"))) {
            throw Refusal.conflict("that attempt is not waiting for an answer");
        }
        requireVersion(call.number("expected_execution_version", -1), "run changed before the answer");
        if (call.number("expected_step_version", -1) != step.version
                || call.number("expected_attempt_version", -1) != step.version + 1) {
            throw Refusal.conflict("step changed before the answer");
        }
        status = "running";
        step.become("running");
        log.add("approval.responded", Json.object("answered", true, "operation_id", Ids.next()), step);
        log.publish();
        work();
    }

    private void requireVersion(long expected, String otherwise) {
        if (expected != log.version()) {
            throw Refusal.conflict(otherwise);
        }
    }

    private void plan() {
        if (script.has("planerror")) {
            summary = "Bad gateway: LLM provider error: API error " + script.number("planerror", 400);
            end("failed", Json.object("reason", summary, "lead_report_operation_id", Json.NULL));
            return;
        }
        IntStream.rangeClosed(1, Math.max(1, script.number("steps", 1))).forEach(n -> steps.add(new Step("Step " + n)));
        status = "running";
        log.add("run.plan_changed", Json.object("change", "initial_plan", "status", status), null);
        if (workspace == Workspace.NEW) {
            log.add("run.status_changed", Json.object("change", "work_dir_allocated"), null);
        }
        beginStep();
    }

    private void beginStep() {
        Step step = steps.get(current);
        step.become("running");
        log.add("attempt.updated", Json.object("status", "queued"), step);
        log.add("attempt.updated", Json.object("status", "running"), step);
        if (workspace == Workspace.LEASED) {
            endStep("failed", "Conflict: workspace is already leased by a different knowledge binding");
        } else if (script.has("error") || script.has("drop")) {
            endStep("failed", "Agent attempt timed out");
        } else if (script.has("ask") && canAsk) {
            ask(step);
        } else {
            work();
        }
    }

    private void ask(Step step) {
        String operation = Ids.next();
        status = "waiting_input";
        step.become(status);
        step.question = script.text("ask", "May I continue?");
        log.add(
                "approval.requested",
                Json.object("question", step.question, "stop_turn_operation_id", operation),
                step);
        effect("conversation_effect_delivered", "stop_turn", operation);
    }

    private void work() {
        List<String> deltas = script.deltas();
        next(
                (long) deltas.size() * script.millisPerDelta(),
                () -> endStep("completed", String.join("", deltas).strip()));
    }

    private void endStep(String outcome, String output) {
        Step step = steps.get(current++);
        step.become(outcome);
        step.output = output;
        log.add("attempt.updated", Json.object("attempt_status", outcome, "step_status", outcome), step);
        boolean completed = step.is("completed");
        if (completed && current < steps.size()) {
            beginStep();
            return;
        }
        steps.stream().skip(current).forEach(later -> later.become("skipped"));
        summary = completed && steps.size() == 1
                ? output
                : steps.stream()
                        .limit(current)
                        .map(it -> it.title + " | " + it.status + " | " + it.output)
                        .collect(Collectors.joining("\n"));
        end(outcome, Json.object("lead_report_operation_id", Json.NULL));
    }

    private void end(String outcome, ObjectNode payload) {
        status = outcome;
        log.add("run.status_changed", payload.put("status", outcome), null);
    }

    private void effect(String change, String effect, String operation) {
        JsonNode payload = Json.object("change", change, "effect", effect, "operation_id", operation);
        log.add("task.updated", payload, steps.get(current));
    }

    private void next(long millis, Runnable change) {
        timeline.later(millis, () -> {
            if (!isOver()) {
                change.run();
                log.publish();
            }
        });
    }
}
