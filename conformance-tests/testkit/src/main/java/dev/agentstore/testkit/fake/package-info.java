/** A fake App Server on a loopback port, for testing code that uses the client. Start at {@link FakeAppServer}. */
@NullMarked
package dev.agentstore.testkit.fake;

import org.jspecify.annotations.NullMarked;
