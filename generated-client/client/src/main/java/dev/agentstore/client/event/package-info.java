/** The ways to take events from a conversation or a run. */
@NullMarked
package dev.agentstore.client.event;

import org.jspecify.annotations.NullMarked;
