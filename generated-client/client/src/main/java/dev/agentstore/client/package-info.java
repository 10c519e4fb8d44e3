/** Where a program starts: {@link dev.agentstore.client.AgentStore} launches or connects to an App Server. */
@NullMarked
package dev.agentstore.client;

import org.jspecify.annotations.NullMarked;
