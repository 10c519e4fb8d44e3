/** What generated App Server clients run on. */
module dev.agentstore.runtime {
    requires transitive org.jspecify;
    requires transitive tools.jackson.databind;

    exports dev.agentstore.runtime.codec;
    exports dev.agentstore.runtime.error;
    exports dev.agentstore.runtime.protocol;
}
