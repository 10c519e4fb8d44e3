/** What is wrong with a schema, and where. */
@NullMarked
package dev.agentstore.codegen.problem;

import org.jspecify.annotations.NullMarked;
