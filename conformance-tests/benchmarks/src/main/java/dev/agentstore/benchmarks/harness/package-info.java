/** Starts processes, takes turns between contenders and reports their figures. */
@NullMarked
package dev.agentstore.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
