/** Repeats failed calls where that is safe. */
@NullMarked
package dev.agentstore.runtime.retry;

import org.jspecify.annotations.NullMarked;
