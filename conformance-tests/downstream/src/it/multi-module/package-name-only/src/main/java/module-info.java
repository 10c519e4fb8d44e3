module com.example.store {
    requires transitive dev.agentstore.runtime;

    exports com.example.store;
    exports com.example.store.method;
    exports com.example.store.model;
    exports com.example.store.stub;
}
