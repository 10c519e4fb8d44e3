package dev.agentstore.testkit.fake.internal.handler;

import dev.agentstore.testkit.fake.internal.connection.Events;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.support.Timeline;

/** What every domain of state needs, and what outlives a restart that loses the state. */
public record Services(Contract contract, Timeline timeline, Events events) {}
