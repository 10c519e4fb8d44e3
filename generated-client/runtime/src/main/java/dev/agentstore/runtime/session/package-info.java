/** Makes typed calls over a transport, in the revision that the server speaks. */
@NullMarked
package dev.agentstore.runtime.session;

import org.jspecify.annotations.NullMarked;
