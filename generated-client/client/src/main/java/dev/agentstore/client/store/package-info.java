/** Finds, installs, updates and removes what the store offers. */
@NullMarked
package dev.agentstore.client.store;

import org.jspecify.annotations.NullMarked;
