package dev.agentstore.client.store;

/** How to bring an item up to date. */
public enum UpdateHint {
    /** It is current, or not installed. */
    NONE,
    /** Call {@link Store#update(StoreItem)}. */
    UPDATE,
    /** This server cannot update in place: uninstall the item, then install it. */
    UNINSTALL_REINSTALL,
    /** There is a newer version, but the server does not say what is installed. */
    UNKNOWN
}
