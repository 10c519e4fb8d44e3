package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.connection.Events;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.handler.Services;
import dev.agentstore.testkit.fake.internal.store.Catalogs;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The conversation methods. */
public final class Conversations {
    private static final Pattern KEY = Pattern.compile("[\\x21-\\x7E]{1,128}");

    private final Contract contract;
    private final Timeline timeline;
    private final Events events;
    private final Models models;
    private final Workspaces workspaces;
    private final Catalogs catalogs;
    private final Map<String, Conversation> byId = new LinkedHashMap<>();

    public Conversations(
            Services services, Handlers handlers, Models models, Workspaces workspaces, Catalogs catalogs) {
        this.contract = services.contract();
        this.timeline = services.timeline();
        this.events = services.events();
        this.models = models;
        this.workspaces = workspaces;
        this.catalogs = catalogs;
        handlers.on("conversation/create", this::create);
        handlers.on("conversation/update", this::update);
        handlers.on("conversation/list", this::list);
        handlers.on("conversation/get", call -> find(call).view());
        handlers.on("conversation/messages", call -> find(call).page(call));
        handlers.on("conversation/send", this::send);
        handlers.on("conversation/cancel", this::cancel);
        handlers.on("conversation/delete", this::delete);
        handlers.on("conversation/subscribe", call -> follow(call, true));
        handlers.on("conversation/unsubscribe", call -> follow(call, false));
    }

    /** Whether a conversation has had a turn in that workspace. */
    public boolean haveUsed(String workspaceId) {
        return byId.values().stream().anyMatch(it -> it.workspaceId.equals(workspaceId) && it.lastTurn != null);
    }

    private Conversation find(Call call) {
        Conversation conversation = byId.get(call.text("conversation_id"));
        if (conversation == null) {
            throw Refusal.notFound("Conversation " + call.text("conversation_id"));
        }
        return conversation;
    }

    private JsonNode create(Call call) {
        String agentId = call.optionalText("agent_id");
        String teamId = call.optionalText("team_id");
        if (agentId != null && teamId != null) {
            throw Refusal.invalid("give agent_id or team_id, not both");
        } else if (agentId != null) {
            catalogs.requireRunnableAgent(agentId);
        } else if (teamId != null) {
            catalogs.requireRunnableTeam(teamId, null);
        }
        JsonNode model = models.resolve(call);
        Conversation conversation = new Conversation(workspaces.named(call).orElseGet(workspaces::allocate), model);
        configure(conversation, call);
        byId.put(conversation.id, conversation);
        events.listChanged(conversation.id, "created");
        return conversation.view();
    }

    private JsonNode update(Call call) {
        Conversation conversation = find(call);
        configure(conversation, call);
        events.listChanged(conversation.id, "updated");
        return conversation.view();
    }

    private void configure(Conversation conversation, Call call) {
        if (call.params().has("model")) {
            conversation.model = models.resolve(call);
        }
        if (call.params().has("name")) {
            conversation.name = call.text("name");
        }
        if (call.params().has("reasoning_effort")) {
            conversation.reasoningEffort = call.text("reasoning_effort");
        }
    }

    private JsonNode list(Call call) {
        List<Conversation> newestFirst = new ArrayList<>(byId.values());
        Collections.reverse(newestFirst);
        return Json.array(newestFirst.stream().limit(call.number("limit", 100)).map(Conversation::view));
    }

    private JsonNode send(Call call) {
        String content = call.text("content");
        String key = call.text("idempotency_key");
        if (content.isBlank()) {
            throw Refusal.invalid("content must not be empty");
        }
        if (!KEY.matcher(key).matches()) {
            throw Refusal.invalid("idempotency_key must be 1 to 128 visible ASCII characters");
        }
        if (call.params()
                .path("mentions")
                .valueStream()
                .anyMatch(it -> !Json.text(it, "kind").equals("skill"))) {
            throw Refusal.invalid("a message can mention only skills");
        }
        Conversation conversation = find(call);
        Turn earlier = conversation.turnsByKey.get(key);
        if (earlier != null) {
            if (!earlier.prompt().equals(content)) {
                throw Refusal.conflict("public message idempotency key was reused with a different request");
            }
            return earlier.receipt(true);
        }
        if (conversation.isProcessing()) {
            throw Refusal.conflict("Conversation already has an authoritative local turn owner");
        }
        Turn turn = new Turn(conversation, content, events, timeline);
        configure(conversation, call);

        conversation.turnsByKey.put(key, turn);
        conversation.lastTurn = turn;
        turn.start(conversation.name.isEmpty() && !contract.has(LaterBehaviour.DENSE_SEQUENCES));
        return turn.receipt(false);
    }

    private JsonNode cancel(Call call) {
        Conversation conversation = find(call);
        conversation.cancelTurn();
        return conversation.view();
    }

    private JsonNode delete(Call call) {
        Conversation conversation = find(call);
        conversation.cancelTurn();
        byId.remove(conversation.id);
        events.outboxes().forEach(outbox -> outbox.followConversation(conversation.id, false));
        events.listChanged(conversation.id, "deleted");
        return Json.object("conversation_id", conversation.id, "deleted", true);
    }

    private JsonNode follow(Call call, boolean follow) {
        String id = find(call).id;
        call.connection().outbox().followConversation(id, follow);
        return Json.object("conversation_id", id, "subscribed", follow);
    }
}
