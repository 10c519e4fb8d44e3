/** Derives Java names from a schema's names. */
@NullMarked
package dev.agentstore.codegen.naming;

import org.jspecify.annotations.NullMarked;
