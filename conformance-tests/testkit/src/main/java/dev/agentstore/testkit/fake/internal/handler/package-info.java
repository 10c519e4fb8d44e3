/** What the built-in behaviour of any method is made from. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.handler;

import org.jspecify.annotations.NullMarked;
