/** Runs of agents and teams: handles, ordered events and approvals. */
@NullMarked
package dev.agentstore.client.run;

import org.jspecify.annotations.NullMarked;
