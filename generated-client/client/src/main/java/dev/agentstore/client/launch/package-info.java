/** Starts an App Server as a child process, and leaves nothing behind when it stops. */
@NullMarked
package dev.agentstore.client.launch;

import org.jspecify.annotations.NullMarked;
