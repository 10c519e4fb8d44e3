/** Sets OkHttp up safely for one server, and explains that server's HTTP refusals. */
@NullMarked
package dev.agentstore.runtime.internal.okhttp;

import org.jspecify.annotations.NullMarked;
