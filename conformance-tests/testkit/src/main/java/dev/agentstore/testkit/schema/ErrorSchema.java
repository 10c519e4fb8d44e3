package dev.agentstore.testkit.schema;

import java.util.List;

/**
 * One error code.
 *
 * @param code the wire code
 * @param httpStatus the statuses that it comes with, the usual one first
 * @param retryable the retry flags that it comes with, the usual one first
 */
public record ErrorSchema(String code, List<Integer> httpStatus, List<Boolean> retryable) {}
