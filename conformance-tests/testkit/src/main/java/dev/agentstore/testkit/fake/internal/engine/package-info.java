/** Takes a request through the handshake rules, the test's scripts and the built-in behaviour. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.engine;

import org.jspecify.annotations.NullMarked;
