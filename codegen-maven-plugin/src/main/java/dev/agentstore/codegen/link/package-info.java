/** Resolves a schema's references, types and names into the model. */
@NullMarked
package dev.agentstore.codegen.link;

import org.jspecify.annotations.NullMarked;
