/** Brings events from the session to those who follow them, in order and in bounded memory. Not part of the API. */
@NullMarked
package dev.agentstore.client.internal.subscription;

import org.jspecify.annotations.NullMarked;
