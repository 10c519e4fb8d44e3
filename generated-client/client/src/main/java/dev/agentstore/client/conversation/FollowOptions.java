package dev.agentstore.client.conversation;

/** How to follow a conversation. Immutable: each method returns a changed copy. */
public final class FollowOptions {
    private static final FollowOptions DEFAULTS = new FollowOptions(true, 65_536);

    final boolean autoResync;
    final int pendingLimit;

    private FollowOptions(boolean autoResync, int pendingLimit) {
        this.autoResync = autoResync;
        this.pendingLimit = pendingLimit;
    }

    /** Backfills after a loss, and lets 65,536 events wait. */
    public static FollowOptions defaults() {
        return DEFAULTS;
    }

    /** Whether a loss is followed by a backfill. Turn it off to reload the messages yourself. */
    public FollowOptions autoResync(boolean enabled) {
        return new FollowOptions(enabled, pendingLimit);
    }

    /**
     * How many events may wait to be taken; a large one counts once more for every 256 characters. Past the limit, those
     * that wait give way to a {@link ChatEvent.Resync}.
     */
    public FollowOptions pendingLimit(int events) {
        if (events < 1) {
            throw new IllegalArgumentException("pendingLimit must be at least 1, but was " + events);
        }
        return new FollowOptions(autoResync, events);
    }
}
