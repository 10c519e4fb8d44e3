/** What conversations and runs share: routing, queueing, catching up and name lookup. Not exported. */
@NullMarked
package dev.agentstore.client.internal;

import org.jspecify.annotations.NullMarked;
