package dev.agentstore.codegen.model;

/** One version of the protocol. */
public record Revision(String id, boolean released, Traits traits) {}
