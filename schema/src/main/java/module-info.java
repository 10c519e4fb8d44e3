/** The App Server protocol as an OpenRPC document. */
module dev.agentstore.schema {
    requires transitive org.jspecify;

    exports dev.agentstore.schema;
}
