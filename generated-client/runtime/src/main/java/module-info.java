/** What generated App Server clients run on. */
@SuppressWarnings("module") // The client module is built after this one.
module dev.agentstore.runtime {
    requires transitive okhttp3;
    requires transitive org.jspecify;
    requires transitive tools.jackson.databind;

    exports dev.agentstore.runtime.codec;
    exports dev.agentstore.runtime.error;
    exports dev.agentstore.runtime.protocol;
    exports dev.agentstore.runtime.retry;
    exports dev.agentstore.runtime.session;
    exports dev.agentstore.runtime.transport;
    exports dev.agentstore.runtime.internal.call to
            dev.agentstore.client;
}
