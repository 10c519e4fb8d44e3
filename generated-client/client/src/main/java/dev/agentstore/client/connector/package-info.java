/** Finds connectors and sees their OAuth flow through. */
@NullMarked
package dev.agentstore.client.connector;

import org.jspecify.annotations.NullMarked;
