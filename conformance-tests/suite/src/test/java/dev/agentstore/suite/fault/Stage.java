package dev.agentstore.suite.fault;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.suite.fault.Step.Kind;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeError;
import dev.agentstore.testkit.fake.MethodScript;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/** A fake server with one endless run and one conversation. It serves one schedule after another. */
final class Stage implements AutoCloseable {
    static final ClientInfo ME = new ClientInfo("faults", "1");

    final FakeAppServer server = FakeAppServer.start();
    final String runId;
    final String conversationId;

    /** The number of the run's last event, which is also the text of the conversation's last delta. */
    private long lastEvent;

    private boolean stopped;

    Stage() {
        try (AppServerClient client = AgentStore.connect(server.webSocketUrl(), ME)) {
            client.store().install("experts", "frontend-backend-experts");
            conversationId = client.conversations().create().conversationId();
            runId = client.runs().start("frontend-backend-experts", "[ask]").id();
            var unused = client.runs().follow(runId).stream()
                    .filter(RunEvent.ApprovalRequested.class::isInstance)
                    .findFirst();
            lastEvent = client.runs().events(runId).size();
        }
        reset();
    }

    long lastEvent() {
        return lastEvent;
    }

    /** Ends every fault that was planned or still lasts, but for half-open sockets: the client must notice those. */
    void recover() {
        if (stopped) {
            suffer(Step.Outage.RESTART);
        }
        server.faults().lag(0, 0);
        server.clearScripts();
        for (Kind kind : Kind.values()) {
            server.on(kind.method).answer(params -> echo(kind, params));
        }
    }

    void reset() {
        recover();
        server.calls().clear();
    }

    void emit(int count) {
        for (int i = 0; i < count; i++) {
            server.pushRunEvent(runId, "run.plan_changed", "{}");
            server.pushConversationEvent(
                    conversationId,
                    "message.delta",
                    "{\"message_id\":\"m\",\"replace\":false,\"content\":\"" + ++lastEvent + "\"}");
        }
    }

    void suffer(Step.Outage outage) {
        switch (outage) {
            case DROP -> server.faults().dropConnections();
            case HALF_OPEN -> server.faults().goSilent();
            case EXPIRE_IDS -> server.faults().expireConnectionIds();
            case STOP -> {
                server.faults().stop();
                stopped = true;
            }
            case RESTART -> {
                server.faults().restart();
                stopped = false;
            }
        }
    }

    void mishandle(Kind kind, Step.Mishap mishap) {
        MethodScript<JsonNode, JsonNode> next = server.on(kind.method).once();
        switch (mishap) {
            case LATE -> next.after(Duration.ofMillis(40)).answer(params -> echo(kind, params));
            case NEVER -> next.neverAnswer();
            case BUSY -> next.fail(new FakeError("internal_error", "busy").withRetryable(true));
            case DROP_BEFORE -> next.dropBeforeExecuting();
            case DROP_AFTER -> next.dropAfterExecuting();
        }
    }

    static JsonNode reply(Kind kind, String id) {
        String json = kind == Kind.SLOW
                ? "{\"connector_id\":\"%s\",\"success\":true,\"tools_truncated\":false}"
                : "{\"run_id\":\"%s\",\"status\":\"running\",\"version\":1,\"summary\":null,\"output_files\":[],"
                        + "\"preset_revision\":null,\"content_digest\":null}";
        return Codecs.JSON.fromJson(json.formatted(id));
    }

    private static JsonNode echo(Kind kind, JsonNode params) {
        return reply(kind, params.path(kind.idMember).stringValue());
    }

    @Override
    public void close() {
        server.close();
    }
}
