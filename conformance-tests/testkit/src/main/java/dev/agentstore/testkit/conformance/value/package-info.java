/** Makes valid JSON values from a raw schema, for the conformance checks and for your own properties. */
@NullMarked
package dev.agentstore.testkit.conformance.value;

import org.jspecify.annotations.NullMarked;
