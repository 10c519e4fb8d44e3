package dev.agentstore.client.launch;

/**
 * How a spawned server ended.
 *
 * @param code the exit code; on Unix, 128 plus the signal's number if a signal ended it
 * @param requested true if this library stopped it, false if it crashed or something else did
 */
public record ServerExit(int code, boolean requested) {}
