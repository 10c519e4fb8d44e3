package dev.agentstore.suite.fault;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.testkit.fake.FakeAppServer;

/** The two transports. */
enum Wire {
    WEB_SOCKET,
    HTTP;

    AppServerClient connect(FakeAppServer server) {
        return connect(server, ClientOptions.builder());
    }

    AppServerClient connect(FakeAppServer server, ClientOptions.Builder options) {
        return AgentStore.connect(this == HTTP ? server.httpUrl() : server.webSocketUrl(), Stage.ME, options.build());
    }

    /** The frame of a conversation's delta, which the fake pushes without the cost of checking it. */
    static String delta(String conversationId, long sequence, String text) {
        return "{\"jsonrpc\":\"2.0\",\"method\":\"conversation/event\",\"params\":{\"conversation_id\":\""
                + conversationId + "\",\"sequence\":" + sequence + ",\"event_type\":\"message.delta\","
                + "\"payload\":{\"message_id\":\"m\",\"replace\":false,\"content\":\"" + text + "\"}}}";
    }
}
