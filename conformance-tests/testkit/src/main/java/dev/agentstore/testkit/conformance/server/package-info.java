/** Compares a running server with the schema, using only calls that change nothing. */
@NullMarked
package dev.agentstore.testkit.conformance.server;

import org.jspecify.annotations.NullMarked;
