package dev.agentstore.testkit.fake;

/** Everything that the real server keeps in its data directory, wired together. */
final class State {
    final Handlers handlers = new Handlers();
    final Connections connections;
    final Runs runs;

    State(Services services) {
        FakeStore store = services.store();
        connections = new Connections(services.contract(), handlers);

        Imports imports = new Imports(store, handlers);
        Connectors connectors = new Connectors(services, handlers, imports);
        Catalogs catalogs = new Catalogs(services.contract(), handlers, imports);
        Installs installs = new Installs(services, handlers, imports, connectors);
        Markets markets = new Markets(store, handlers, imports, installs);
        new Storefront(services.contract(), store, markets, imports, installs).register(handlers);

        Models models = new Models(services.contract(), handlers);
        Workspaces workspaces = new Workspaces(handlers);
        Conversations conversations = new Conversations(services, handlers, models, workspaces, catalogs);
        IdempotencyKeys keys = new IdempotencyKeys();
        runs = new Runs(handlers, keys);
        new RunStarts(services, runs, catalogs, connectors, models, workspaces, conversations).register(handlers, keys);
    }
}
