/** Finds what changed between two versions of a protocol, and whom each change breaks. */
@NullMarked
package dev.agentstore.codegen.diff;

import org.jspecify.annotations.NullMarked;
