package dev.agentstore.runtime.retry;

import dev.agentstore.runtime.error.AgentStoreException;
import java.time.Duration;

/**
 * An attempt that failed and will be repeated.
 *
 * @param number which attempt it was, counting from 1
 * @param delay the wait before the next
 * @param error why it failed
 */
public record FailedAttempt(int number, Duration delay, AgentStoreException error) {}
