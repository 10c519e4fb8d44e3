/** Writes Java source from the model, with one emitter for each kind of output. */
@NullMarked
package dev.agentstore.codegen.emit;

import org.jspecify.annotations.NullMarked;
