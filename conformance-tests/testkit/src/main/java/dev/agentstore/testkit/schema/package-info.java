/** Reads the protocol's OpenRPC document as plain JSON Schema, sharing no code with the generator. */
@NullMarked
package dev.agentstore.testkit.schema;

import org.jspecify.annotations.NullMarked;
