package dev.agentstore.testkit.fake.internal.run;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.handler.IdempotencyKeys;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The methods that read and control a run. */
public final class Runs {
    public static final String ANSWER = "run/answer-decision";

    private final Map<String, Run> byId = new HashMap<>();

    public Runs(Handlers handlers, IdempotencyKeys keys) {
        handlers.on("run/get", call -> find(call).view());
        handlers.on("run/result", this::result);
        handlers.on("run/plan", call -> find(call).planView());
        handlers.on(
                "run/events",
                call -> find(call).log.page(call.number("after_sequence", 0), call.pageSize("limit", 50)));
        handlers.on("run/cancel", keys.guard(call -> change(call, run -> run.cancel(expectedVersion(call)))));
        // The real server accepts a key for steering and ignores it.
        handlers.on("run/steer", call -> change(call, run -> run.steer(expectedVersion(call))));
        handlers.on(ANSWER, call -> change(call, run -> run.answer(call)));
        handlers.on("run/subscribe", call -> follow(call, true));
        handlers.on("run/unsubscribe", call -> follow(call, false));
    }

    public ObjectNode start(Run run) {
        byId.put(run.id, run);
        run.start();
        return run.view();
    }

    public Optional<Run> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    private Run find(Call call) {
        String id = call.text("run_id");
        if (!Ids.isWellFormed(id)) {
            throw Refusal.conflict("run id '" + id + "' is not a canonical UUID");
        }
        return find(id).orElseThrow(() -> new Refusal("not_found", "run not found"));
    }

    private static long expectedVersion(Call call) {
        return call.number("expected_version", -1);
    }

    private JsonNode change(Call call, Consumer<Run> change) {
        Run run = find(call);
        change.accept(run);
        return run.view();
    }

    private JsonNode result(Call call) {
        Run run = find(call);
        if (!run.isOver()) {
            throw Refusal.conflict("run result is only available after the run reaches a terminal state");
        }
        return run.view();
    }

    private JsonNode follow(Call call, boolean follow) {
        String id = find(call).id;
        call.connection().outbox().followRun(id, follow);
        return Json.object("run_id", id, "subscribed", follow);
    }
}
