/** Our client and its Java peers behind one interface, and the processes that drive them. */
@NullMarked
package dev.agentstore.benchmarks.client;

import org.jspecify.annotations.NullMarked;
