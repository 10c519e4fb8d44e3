package dev.agentstore.client.store;

import java.util.List;

/**
 * What an install or update is doing.
 *
 * @param stage the current step; those that poll are reported once a round
 * @param unready the components that the previous round of checks found unusable
 */
public record InstallProgress(Stage stage, List<UnreadyComponent> unready) {

    /** Copies the list. */
    public InstallProgress {
        unready = List.copyOf(unready);
    }

    /** The steps, in order. */
    public enum Stage {
        /** The item's market is still loading. */
        WAITING_FOR_MARKETS,
        /** The server is fetching and installing the item. */
        INSTALLING,
        /** The item is installed, and its components are being checked. */
        CHECKING
    }
}
