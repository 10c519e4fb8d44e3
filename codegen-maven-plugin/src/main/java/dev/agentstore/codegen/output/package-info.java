/** Keeps a directory of generated source up to date, and touches nothing else in it. */
@NullMarked
package dev.agentstore.codegen.output;

import org.jspecify.annotations.NullMarked;
