/** Small tools that every part of the fake uses: JSON, ids, its lock and its clock. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.fake.internal.support;

import org.jspecify.annotations.NullMarked;
