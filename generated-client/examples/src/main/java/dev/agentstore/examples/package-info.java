/** Short programs that use the client. Run one with {@code mvn -q -Pdemo verify -Dexample=TerminalChat}. */
@NullMarked
package dev.agentstore.examples;

import org.jspecify.annotations.NullMarked;
