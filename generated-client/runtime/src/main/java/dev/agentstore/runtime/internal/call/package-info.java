/** Sees each call through to exactly one end, and keeps user code off the threads that read. */
@NullMarked
package dev.agentstore.runtime.internal.call;

import org.jspecify.annotations.NullMarked;
