/** Plays the server's conversations, with a scripted model. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.conversation;

import org.jspecify.annotations.NullMarked;
