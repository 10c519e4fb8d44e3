package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.conversation.Conversations;
import dev.agentstore.testkit.fake.internal.conversation.Models;
import dev.agentstore.testkit.fake.internal.conversation.Workspaces;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.handler.IdempotencyKeys;
import dev.agentstore.testkit.fake.internal.handler.Services;
import dev.agentstore.testkit.fake.internal.run.RunStarts;
import dev.agentstore.testkit.fake.internal.run.Runs;
import dev.agentstore.testkit.fake.internal.store.Catalogs;
import dev.agentstore.testkit.fake.internal.store.Connectors;
import dev.agentstore.testkit.fake.internal.store.Imports;
import dev.agentstore.testkit.fake.internal.store.Installs;
import dev.agentstore.testkit.fake.internal.store.Markets;
import dev.agentstore.testkit.fake.internal.store.Storefront;
import dev.agentstore.testkit.fake.internal.store.World;

/** Everything that the real server keeps in its data directory, wired together. */
public final class State {
    final Handlers handlers = new Handlers();
    public final Connections connections;
    public final Runs runs;

    State(Services services, World world) {
        connections = new Connections(services.contract(), handlers);

        Imports imports = new Imports(world, handlers);
        Connectors connectors = new Connectors(services.contract(), world, handlers, imports);
        Catalogs catalogs = new Catalogs(services.contract(), handlers, imports);
        Installs installs = new Installs(services.contract(), world, handlers, imports, connectors);
        Markets markets = new Markets(world, handlers, imports, installs);
        new Storefront(services.contract(), world, markets, imports, installs).register(handlers);

        Models models = new Models(services.contract(), handlers);
        Workspaces workspaces = new Workspaces(handlers);
        Conversations conversations = new Conversations(services, handlers, models, workspaces, catalogs);
        IdempotencyKeys keys = new IdempotencyKeys();
        runs = new Runs(handlers, keys);
        new RunStarts(services, runs, catalogs, connectors, models, workspaces, conversations).register(handlers, keys);
    }
}
