module com.example.application {
    requires com.example.store;
    requires com.fasterxml.jackson.databind;
    requires dev.agentstore.client;
}
