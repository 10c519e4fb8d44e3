/** Makes the loopback servers that the fake and the conformance checks run on. Not for users. */
@NullMarked
package dev.agentstore.testkit.internal;

import org.jspecify.annotations.NullMarked;
