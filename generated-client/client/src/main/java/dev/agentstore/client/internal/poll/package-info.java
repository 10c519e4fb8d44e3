/** Paces the waits that have to ask the server again and again. Not part of the API. */
@NullMarked
package dev.agentstore.client.internal.poll;

import org.jspecify.annotations.NullMarked;
