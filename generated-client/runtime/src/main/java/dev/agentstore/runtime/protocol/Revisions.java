package dev.agentstore.runtime.protocol;

import dev.agentstore.runtime.codec.Dialect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A protocol's revisions. Their names are labels, so only this list says which is the later of two. */
public final class Revisions {
    private final List<String> all;
    private final List<String> released;
    private final Map<String, Integer> positions = new HashMap<>();

    /** Both lists are oldest first. They are empty for a protocol that has no revisions. */
    public Revisions(List<String> all, List<String> released) {
        this.all = List.copyOf(all);
        this.released = List.copyOf(released);
        for (String revision : all) {
            positions.put(revision, positions.size());
        }
    }

    /** Every revision, oldest first. */
    public List<String> all() {
        return all;
    }

    /** The revisions that some released server speaks, oldest first. */
    public List<String> released() {
        return released;
    }

    /** Whether the revision is in the list. */
    public boolean isKnown(String revision) {
        return positions.containsKey(revision);
    }

    /** How values are written for a server of this revision. An unknown one counts as the newest. */
    public Dialect dialect(String revision) {
        return new Position(revision, positions.getOrDefault(revision, all.size() - 1), positions);
    }

    private record Position(String revision, int index, Map<String, Integer> positions) implements Dialect {
        @Override
        public boolean includes(String other) {
            return positions.getOrDefault(other, Integer.MAX_VALUE) <= index;
        }
    }
}
