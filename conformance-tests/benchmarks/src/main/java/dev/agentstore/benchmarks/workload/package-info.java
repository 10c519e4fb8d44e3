/** What is measured, on which payloads, and against which target. */
@NullMarked
package dev.agentstore.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
