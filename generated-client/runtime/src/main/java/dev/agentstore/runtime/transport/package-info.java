/** Carries requests, replies and notifications to and from a server. */
@NullMarked
package dev.agentstore.runtime.transport;

import org.jspecify.annotations.NullMarked;
