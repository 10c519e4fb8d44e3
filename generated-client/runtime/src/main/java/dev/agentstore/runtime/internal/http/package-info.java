/** Carries calls over the HTTP routes. */
@NullMarked
package dev.agentstore.runtime.internal.http;

import org.jspecify.annotations.NullMarked;
