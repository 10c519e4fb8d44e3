/** The App Server client: the generated protocol, and the SDK on top of it. */
module dev.agentstore.client {
    requires transitive dev.agentstore.runtime;

    exports dev.agentstore.client;
    exports dev.agentstore.client.connector;
    exports dev.agentstore.client.conversation;
    exports dev.agentstore.client.event;
    exports dev.agentstore.client.launch;
    exports dev.agentstore.client.run;
    exports dev.agentstore.client.store;
    exports dev.agentstore.protocol;
    exports dev.agentstore.protocol.method;
    exports dev.agentstore.protocol.model;
    exports dev.agentstore.protocol.stub;
}
