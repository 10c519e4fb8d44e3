package dev.agentstore.codegen.diff;

/** Which way a value travels, which decides whether a change to its type does harm. */
public enum Direction {
    /** From client to server: params. */
    REQUEST,
    /** From server to client: results, notifications and errors. */
    REPLY
}
