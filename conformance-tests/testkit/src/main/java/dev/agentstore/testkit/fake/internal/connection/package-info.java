/** Keeps each connection's subscriptions, and hands it its events. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.connection;

import org.jspecify.annotations.NullMarked;
