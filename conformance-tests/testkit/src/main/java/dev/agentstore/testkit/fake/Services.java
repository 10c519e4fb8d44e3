package dev.agentstore.testkit.fake;

/** What every domain of state needs, and what outlives a restart that loses the state. */
record Services(Contract contract, Timeline timeline, Events events, FakeStore store) {}
