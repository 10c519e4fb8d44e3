/** Checks a schema's files against the bundled meta-schema. */
@NullMarked
package dev.agentstore.codegen.validate;

import org.jspecify.annotations.NullMarked;
