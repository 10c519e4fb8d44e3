/** Serves the fake over HTTP and WebSocket on a loopback port. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.web;

import org.jspecify.annotations.NullMarked;
