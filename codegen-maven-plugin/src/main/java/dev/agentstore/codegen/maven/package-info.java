/** The plugin's goals: what Maven passes in, and what the build is told. */
@NullMarked
package dev.agentstore.codegen.maven;

import org.jspecify.annotations.NullMarked;
