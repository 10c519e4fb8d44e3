/** Says what the fake's revision accepts, sends and refuses. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.contract;

import org.jspecify.annotations.NullMarked;
