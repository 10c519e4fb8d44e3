/** Turns typed values into JSON and back, in one pass and without reflection. */
@NullMarked
package dev.agentstore.runtime.codec;

import org.jspecify.annotations.NullMarked;
