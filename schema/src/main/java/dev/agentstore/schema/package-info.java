/** Gives access to the protocol's schema files, which this jar carries. */
@NullMarked
package dev.agentstore.schema;

import org.jspecify.annotations.NullMarked;
