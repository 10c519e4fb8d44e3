/** Plays the server's runs and their approvals. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.run;

import org.jspecify.annotations.NullMarked;
