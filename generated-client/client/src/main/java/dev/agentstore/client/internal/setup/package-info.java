/** Looks up what a new conversation or run needs, and clears away what is left over. Not part of the API. */
@NullMarked
package dev.agentstore.client.internal.setup;

import org.jspecify.annotations.NullMarked;
