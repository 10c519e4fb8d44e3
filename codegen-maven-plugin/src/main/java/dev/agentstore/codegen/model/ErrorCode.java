package dev.agentstore.codegen.model;

import java.util.List;

/** An error code, with the HTTP statuses and retry flags that it occurs with, the usual one first. */
public record ErrorCode(
        String code, String javaName, List<Integer> httpStatus, List<Boolean> retryable, Traits traits) {}
