/** Turns an OpenRPC document into Java source: load, validate, link, emit. */
@NullMarked
package dev.agentstore.codegen;

import org.jspecify.annotations.NullMarked;
