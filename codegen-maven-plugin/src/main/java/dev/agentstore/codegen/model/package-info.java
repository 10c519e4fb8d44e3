/** The linked protocol, which is all that emitters and reports see of a schema. */
@NullMarked
package dev.agentstore.codegen.model;

import org.jspecify.annotations.NullMarked;
