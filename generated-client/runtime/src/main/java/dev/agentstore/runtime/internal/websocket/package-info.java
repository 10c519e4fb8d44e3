/** Carries calls and notifications over WebSockets. */
@NullMarked
package dev.agentstore.runtime.internal.websocket;

import org.jspecify.annotations.NullMarked;
