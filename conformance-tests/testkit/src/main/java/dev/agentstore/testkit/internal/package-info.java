/** Fits the libraries that the kit runs on, MockWebServer and jqwik, to its needs. Not part of the API. */
@NullMarked
package dev.agentstore.testkit.internal;

import org.jspecify.annotations.NullMarked;
