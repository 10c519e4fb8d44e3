/** Runs the benchmarks that are named on the command line. */
@NullMarked
package dev.agentstore.benchmarks;

import org.jspecify.annotations.NullMarked;
