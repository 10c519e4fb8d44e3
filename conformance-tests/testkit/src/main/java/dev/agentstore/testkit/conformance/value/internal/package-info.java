/** Makes, breaks and shrinks the values that the conformance checks try. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.conformance.value.internal;

import org.jspecify.annotations.NullMarked;
