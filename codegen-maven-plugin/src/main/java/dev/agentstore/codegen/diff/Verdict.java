package dev.agentstore.codegen.diff;

/** The worst that a change does. */
public enum Verdict {
    /** A client made from the old schema fails against a server of the new one, even past the handshake. */
    BREAKS_WIRE,
    /** Java written against the old generated code does not compile against the new, or means something else. */
    BREAKS_SOURCE,
    /** Neither. */
    SAFE
}
