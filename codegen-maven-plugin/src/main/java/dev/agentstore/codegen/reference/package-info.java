/** Writes a protocol's reference in Markdown. */
@NullMarked
package dev.agentstore.codegen.reference;

import org.jspecify.annotations.NullMarked;
