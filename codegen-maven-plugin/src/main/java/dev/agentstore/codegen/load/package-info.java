/** Reads a schema's files into trees that know their lines, and follows references between them. */
@NullMarked
package dev.agentstore.codegen.load;

import org.jspecify.annotations.NullMarked;
