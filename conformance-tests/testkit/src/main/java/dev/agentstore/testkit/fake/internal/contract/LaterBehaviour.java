package dev.agentstore.testkit.fake.internal.contract;

/** Behaviour that changed between revisions in a way that no schema shows. */
public enum LaterBehaviour {
    /** Installing, enabling and uninstalling act on the catalogs, and are more than a flag. */
    INSTALLS_ACT("2026-09-15"),
    /** The server goes by its later name. */
    FLOWY_NAME("2026-09-18"),
    /** No conversation sequence number is spent on an event that is never sent. */
    DENSE_SEQUENCES("2026-09-19"),
    /** A run needs no earlier conversation to register the default model. */
    DEFAULT_MODEL_FOR_RUNS("fp-5"),
    /** An OAuth flow under way reads {@code authorization_pending}. */
    PENDING_AUTHORIZATION("fp-14"),
    /** Whatever the first revision lacks and no later bump accounts for. */
    AFTER_FIRST_RELEASE("2026-09-11");

    private final String since;

    LaterBehaviour(String since) {
        this.since = since;
    }

    String since() {
        return since;
    }
}
