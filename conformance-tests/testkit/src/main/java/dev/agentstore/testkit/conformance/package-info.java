/** Holds a generated package to its schema, with generated values, real loopback sockets and recorded traffic. */
@NullMarked
package dev.agentstore.testkit.conformance;

import org.jspecify.annotations.NullMarked;
