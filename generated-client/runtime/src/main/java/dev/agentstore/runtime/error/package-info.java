/** The exceptions that every part of the SDK throws. */
@NullMarked
package dev.agentstore.runtime.error;

import org.jspecify.annotations.NullMarked;
