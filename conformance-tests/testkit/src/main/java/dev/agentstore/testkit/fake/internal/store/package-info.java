/** Plays the server's store: markets, installs, and the catalogs that they fill. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.store;

import org.jspecify.annotations.NullMarked;
