/** Describes a protocol's methods, notifications and revisions, and what stubs need to call them. */
@NullMarked
package dev.agentstore.runtime.protocol;

import org.jspecify.annotations.NullMarked;
