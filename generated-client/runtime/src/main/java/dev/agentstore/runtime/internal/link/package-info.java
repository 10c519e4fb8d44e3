/** States what a session needs from any transport, and does the handshake over it. */
@NullMarked
package dev.agentstore.runtime.internal.link;

import org.jspecify.annotations.NullMarked;
